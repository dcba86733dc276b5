"""The starter model, as its callers meet it."""

import json
import shutil
from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.corpus.examples import read_examples
from app.correction.corrector import Corrector
from app.errors import InputError, ModelError
from app.evaluation.edits import score_outputs
from app.model.manifest import Effort
from app.resources import GUARD_SET, STARTER_MODEL
from app.text.changes import apply_all

EFFORTS = get_args(Effort)
CASES = json.loads((Path(__file__).parent / "cases.json").read_text(encoding="utf-8"))
LANGUAGE = json.loads((Path(__file__).parent / "language.json").read_text(encoding="utf-8"))
PIECES = [
    *("学校を行きます", "高いの本", "楽しいでした", "ｽｰﾊﾟｰ", "て\u3099", "を", "。", "?", "、"),
    *(" ", "　", "\r\n", "\0", "😀", "𠮷", "<s>", "|||", "「", "」", "㍍", "…"),
    *(
        "https://a.jp/",
        "3",
        "**",
        "<b>",
        "</b>",
        "[",
        "](a.md)",
        "（を）",
        "\n- ",
        "電車[でんしゃ]",
    ),
    *("<ruby>食<rt>た</rt></ruby>", "べるました", "来（く）る", "ました", "&nbsp;"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_awkward_input(corrector, case):
    if "status" in case:
        with pytest.raises(InputError, match="surrogate"):
            corrector.correct(case["text"])
    else:
        assert corrector.correct(case["text"]).corrected in case["corrected"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join),
    st.sampled_from([None, "polite", "plain"]),
)
def test_edits_point_into_the_callers_text(corrector, text, register):
    result = corrector.correct(text, min_confidence=0.05, register=register)
    assert apply_all(text, (edit.change for edit in result.edits)) == result.corrected
    assert all(first.end <= second.start for first, second in pairwise(result.edits))
    check_marks(result)
    for edit in result.edits:
        assert edit.original != edit.replacement
        assert 0.05 <= edit.confidence <= 1
        assert edit.replacement not in edit.alternatives


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), st.sampled_from(EFFORTS))
def test_what_is_not_fixed_is_hinted_at_in_the_callers_text(corrector, around, effort):
    result = corrector.correct(f"{around}\n\n本を読むました。", min_confidence=1.0, effort=effort)
    assert result.corrected == result.text
    assert "読む" in result.hints[-1].original
    check_marks(result)


def check_marks(result):
    text, units = result.text, result.text.encode("utf-16-le")
    marks = sorted([*result.edits, *result.hints], key=lambda mark: (mark.start, mark.end))
    assert all(first.end <= second.start for first, second in pairwise(marks))
    for mark in marks:
        assert mark.original == text[mark.start : mark.end]
        assert units[: 2 * mark.utf16_start].decode("utf-16-le") == text[: mark.start]
        assert units[: 2 * mark.utf16_end].decode("utf-16-le") == text[: mark.end]


@pytest.mark.parametrize("case", LANGUAGE, ids=lambda case: case["why"])
def test_a_hard_sentence_is_fixed_rightly_or_left(corrector, case):
    assert corrector.correct(case["text"]).corrected in [case["text"], *case["corrected"]]


def test_most_hard_errors_are_fixed(corrector):
    faulty = [case for case in LANGUAGE if case["text"] not in case["corrected"]]
    fixed = [corrector.correct(case["text"]).corrected in case["corrected"] for case in faulty]
    assert sum(fixed) >= 0.75 * len(faulty)


def test_an_edit_is_whole_typed_and_explained(corrector):
    (edit,) = corrector.correct("旅行はとても楽しいでした。").edits
    assert (edit.original, edit.replacement) == ("いでした", "かったです")
    assert edit.type == "adjective_form"
    assert "楽し" in edit.explanation


def test_a_kind_that_is_newer_than_the_model_is_corrected(corrector):
    (edit,) = corrector.correct("この辞書は使いずらいです。").edits
    assert (edit.original, edit.replacement, edit.type) == ("ず", "づ", "spelling")
    assert corrector.correct("この辞書は使いづらいです。").edits == ()


def test_another_right_answer_is_an_alternative(corrector):
    (edit,) = corrector.correct("学校を行きます。").edits
    assert {edit.replacement, *edit.alternatives} == {"に", "へ"}


def test_min_confidence_drops_the_less_certain_edits(corrector):
    text = "学校を行きます。赤いの車を買うました。"
    least, *others = sorted(edit.confidence for edit in corrector.correct(text).edits)
    stricter = corrector.correct(text, min_confidence=least + 0.0002)
    assert others
    assert len(stricter.edits) <= len(others)
    assert all(edit.confidence > least for edit in stricter.edits)


def test_an_ignored_word_stays_however_it_is_written(corrector):
    text = "赤いの車を 買う ました。"
    assert corrector.correct(text, ignore=["買うました"]).corrected == "赤い車を 買う ました。"


def test_text_without_a_stop_is_corrected_throughout(corrector):
    text = "朝は早く起きて、シャワーを浴びて、パンを食べて、それから学校を行きますが、" * 30
    # An error at one of the cuts between pieces goes unseen.
    assert corrector.correct(text).corrected.count("学校を") <= len(text) // 200


def test_a_batch_gives_what_single_calls_give(corrector):
    texts = [example.source for example in read_examples(GUARD_SET)[:80]]
    together = [result.corrected for result in corrector.correct_many(texts)]
    assert together == [corrector.correct(text).corrected for text in texts]


@pytest.mark.parametrize("effort", EFFORTS)
def test_the_starter_keeps_its_scores_on_the_guard_set(corrector, effort):
    examples = read_examples(GUARD_SET)
    results = corrector.correct_many([example.source for example in examples], effort=effort)
    scores = score_outputs(examples, [result.corrected for result in results])
    assert scores.precision >= 0.92
    assert scores.f05 >= 0.91
    assert scores.changed <= 0.05


def test_a_damaged_file_is_named(tmp_path):
    model = shutil.copytree(STARTER_MODEL, tmp_path / "model")
    (model / "lm1.bin").write_bytes(b"cut short")
    with pytest.raises(ModelError, match=r"lm1\.bin is damaged"):
        Corrector(model)
