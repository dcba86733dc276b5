from hypothesis import given, settings
from hypothesis import strategies as st

from app.correction.proposing.guessing import guesses
from app.grammar.catalogue import KIND_OF_PROPOSER
from app.japanese.analysis import Analysis
from tests.support.native_text import SENTENCES, vocabulary


def corrections(sentence, start, end):
    suspicious = [start <= i < end for i in range(len(sentence))]
    proposals = guesses(Analysis(sentence), vocabulary(), list(KIND_OF_PROPOSER), suspicious)
    return {change.apply(sentence): kind for change, kind in proposals}


def test_nothing_is_proposed_without_suspicion():
    assert corrections("海で泳ぎて帰る。", 0, 0) == {}


def test_kana_is_never_respelt_in_kanji():
    proposed = corrections("かいぎをはじまります。", 0, 11) | corrections("くすりをのみて", 4, 7)
    assert "くすりをのんで" in proposed
    assert all(character < "一" for text in proposed for character in text)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("".join(SENTENCES) + "强A1", min_size=1, max_size=12), st.data())
def test_a_span_gets_a_few_real_changes_inside_the_sentence(sentence, data):
    at = data.draw(st.integers(0, len(sentence) - 1))
    suspicious = [at <= i < at + 3 for i in range(len(sentence))]
    proposals = guesses(Analysis(sentence), vocabulary(), list(KIND_OF_PROPOSER), suspicious)
    assert len(proposals) <= 8
    for change, _ in proposals:
        assert 0 <= change.start <= change.end <= len(sentence)
        assert change.apply(sentence) != sentence
