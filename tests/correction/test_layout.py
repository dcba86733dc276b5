"""The starter on text as learners send it."""

import json
import random
from pathlib import Path

import pytest

from app.corpus.examples import read_examples
from app.correction.lines import by_line
from app.resources import GUARD_SET, STARTER_MODEL
from app.text.folding import fold_text
from tests.support.layout import DRESSES, ENDS, is_dressable, outcomes, tally

CASES = json.loads((Path(__file__).parent / "layout.json").read_text(encoding="utf-8"))
SEED = 12


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_a_text_as_it_comes(corrector, case):
    assert corrector.correct(case["text"]).corrected in case["corrected"]


@pytest.fixture(scope="module")
def bare(corrector):
    """Faulty and correct sentences, and what becomes of each when it comes alone."""
    rng = random.Random(SEED)
    examples = rng.sample(read_examples(GUARD_SET), 220)
    examples += rng.sample(read_examples(STARTER_MODEL / "journal-dev.tsv"), 40)
    written = [example.source for example in examples]
    written += [example.references[0] for example in examples[::2]]
    sentences = list(filter(is_dressable, map(fold_text, written)))
    rng.shuffle(sentences)
    return sentences, [each.corrected for each in corrector.correct_many(sentences, effort="fast")]


@pytest.mark.parametrize("way", [*DRESSES, *ENDS])
def test_a_dress_keeps_the_fixes_and_draws_no_edit(corrector, bare, way):
    counts = tally(bare[0], outcomes(corrector, *bare, way, SEED, effort="fast"))
    print(way, dict(counts))
    assert min(counts["fixed"], counts["unchanged"]) >= 100
    assert counts["stayed"] >= 0.95 * counts["fixed"]
    assert counts["gained"] == 0


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        ("「電車を乗ります」と書いて、間違えました。", None),
        ("先生は「電車を乗ります」を「電車に乗ります」に直しました。", None),
        ("「電車を乗ります」と書きました。先生は違います、文法が変ですと言いました。", None),
        ("電車を乗りますは正しいですか。", None),
        ("Is 電車を乗ります correct?", None),
        ("× 電車を乗ります\n○ 電車に乗ります", None),
        ("電車を乗ります → 電車に乗ります", None),
        ("```\n電車を乗ります。\n```", None),
        ("電車~~を~~に乗ります。", None),
        ("電車（　）乗ります。", None),
        ("電車（に・を）乗ります。電車（1）乗ります。", None),
        ("東京に住んでいるの\n友達が多いです。", None),
        ("私の家族\n私の家族は四人です。", None),
        ("りんご\nもも\nかに\nとり", None),
        ("兄は「電車を乗ります」と言いました。", "兄は「電車に乗ります」と言いました。"),
        (
            "「食べるました」は変です。電車を乗ります。",
            "「食べるました」は変です。電車に乗ります。",
        ),
        ("電車（を）乗ります。", "電車（に）乗ります。"),
        ("電車🚃を乗ります。", "電車🚃に乗ります。"),
        ("電車を乗ります - I ride a train", "電車に乗ります - I ride a train"),
    ],
)
def test_only_the_writers_own_words_are_mended(corrector, text, corrected):
    result = corrector.correct(text)
    assert (result.corrected, result.hints) == (corrected or text, ())


def test_an_edit_across_a_line_end_has_a_half_in_each_line(corrector):
    first, second = by_line(corrector.correct("😀旅行は楽しい\nでした。"))
    assert (first.corrected, second.corrected) == ("😀旅行は楽しかった", "です。")
    assert [(each.original, each.utf16_start) for each in first.edits] == [("い", 7)]
    assert [(each.original, each.utf16_start) for each in second.edits] == [("でした", 0)]
