import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.japanese.morphology import analyse
from app.smt.tokenisers import detokenise, tokenise
from app.text.folding import fold_text


def test_tokens_are_escaped_after_splitting():
    assert tokenise("あ|<&", "characters") == ["あ", "&#124;", "&lt;", "&amp;"]
    assert tokenise("学校に行く", "words") == ["学校", "に", "行く"]


def test_a_word_carries_its_dictionary_features():
    verb = analyse("学校にいった")[2]
    assert (verb.surface, verb.lemma, verb.base, verb.reading) == ("いっ", "行く", "いく", "イッ")


@pytest.mark.parametrize("tokenisation", ["characters", "words"])
@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("学校に&amp;<s>|\"',%\\"))
def test_tokens_add_up_to_the_text(tokenisation, text):
    folded = fold_text(text)
    assert detokenise(tokenise(folded, tokenisation)) == folded
