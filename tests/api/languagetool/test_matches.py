import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.api.languagetool.answers import Software
from app.api.languagetool.document import Document, Part
from app.api.languagetool.matches import check_result
from app.correction.edits import Edit, Hint
from app.text.changes import apply_all
from tests.support.api import replace_utf16


def edit(text, start, end, replacement, *alternatives):
    original = text[start:end]
    return Edit(start, end, 0, 0, original, replacement, "particle", 0.9, alternatives, "Why.")


def result(parts, *changes, doubts=()):
    document = Document([Part(**p) if isinstance(p, dict) else Part(text=p) for p in parts])
    edits = [edit(document.plain, *change) for change in changes]
    hints = [Hint(*span, 0, 0, "", "particle", 0.6, "Check.") for span in doubts]
    return check_result(document, edits, hints, Software(version="0"))


def marks(parts, *changes, doubts=()):
    matches = result(parts, *changes, doubts=doubts).matches
    return [(m.offset, m.length, *(r.value for r in m.replacements)) for m in matches]


BOLD, BREAK = {"markup": "<b>"}, {"markup": "<p>", "interpretAs": "\n\n"}


@pytest.mark.parametrize(
    ("parts", "change", "expected"),
    [
        pytest.param(["楽しいでした"], (0, 6, "楽しかった"), [(0, 6, "楽しかった")], id="whole"),
        pytest.param(["𠮷田を会う"], (0, 3, "𠮷田に"), [(3, 1, "に")], id="astral kept out"),
        pytest.param(["駅行く"], (1, 1, "に", "へ"), [(0, 1, "駅に", "駅へ")], id="insertion"),
        pytest.param(["茶"], (0, 0, "お"), [(0, 1, "お茶")], id="insertion at the start"),
        pytest.param(["🚉行く"], (1, 1, "に"), [(2, 1, "に行")], id="insertion after an emoji"),
        pytest.param(["赤いの車"], (2, 3, ""), [(2, 1, "")], id="deletion"),
        pytest.param([BREAK, "駅を"], (3, 4, "に"), [(4, 1, "に")], id="after a stand-in"),
        pytest.param(["買", BOLD, "うます"], (0, 2, "買い"), [(4, 1, "い")], id="beside markup"),
        pytest.param(["いで", BOLD, "した"], (0, 4, "かった"), [], id="across markup"),
        pytest.param([{"markup": "x", "interpretAs": "を"}], (0, 1, "に"), [], id="in a stand-in"),
    ],
)
def test_what_is_marked(parts, change, expected):
    assert marks(parts, change) == expected


@pytest.mark.parametrize(
    ("parts", "changes", "doubt", "expected"),
    [
        pytest.param(["😀駅が山を"], [(4, 5, "に")], (2, 3), [(3, 1), (5, 1, "に")], id="in order"),
        pytest.param(["行き", BOLD, "ます"], [], (0, 4), [], id="across markup"),
        pytest.param(["駅行く"], [(1, 1, "に")], (0, 1), [(0, 1, "駅に")], id="under an edit"),
    ],
)
def test_a_hint_is_a_match_with_no_replacement(parts, changes, doubt, expected):
    assert marks(parts, *changes, doubts=[doubt]) == expected


def test_context_is_cut_between_characters():
    text = "😀" * 30 + "\n駅を" + "あ" * 50
    [match] = result([text], (32, 33, "に")).matches
    assert match.context.text == "..." + "😀" * 19 + " 駅を" + "あ" * 40 + "..."
    assert (match.context.offset, match.context.length) == (43, 1)


def test_sentences_are_placed_in_the_document():
    answer = result(["𠮷です。", BREAK, " 駅", BOLD, "を行く。"], (8, 9, "に"))
    assert answer.sentence_ranges == [(0, 5), (9, 17)]
    assert [match.sentence for match in answer.matches] == ["駅を行く。"]


PIECE = st.text("あい😀", max_size=3)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.tuples(st.text("あ𠮷", min_size=2, max_size=3), PIECE, PIECE), max_size=4))
def test_applying_the_matches_is_applying_the_edits(pieces):
    text, changes = "", []
    for kept, original, replacement in pieces:
        text += kept + original
        if original != replacement:
            changes.append((len(text) - len(original), len(text), replacement))
    found = [(at, at + length, value) for at, length, value in marks([BOLD, text], *changes)]
    corrected = apply_all(text, [edit(text, *change) for change in changes])
    assert replace_utf16("<b>" + text, found) == "<b>" + corrected
    assert all(start < end for start, end, _ in found)
