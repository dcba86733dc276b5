import math
import random

import numpy as np
import pytest
from sacrebleu.metrics import BLEU

from app.corpus.examples import Example
from app.evaluation import bleu, edits, gleu, lcs


def test_the_papers_example():
    counts = lcs.statistics("私わ学生", ["私は学生です"])
    assert counts == (3, 4, 6)
    assert (lcs.recall(counts), lcs.precision(counts), lcs.f(counts)) == (3 / 4, 3 / 6, 0.6)


def test_lcs_takes_the_closest_reference():
    assert lcs.statistics("学校へ行く", ["私は学校へ行きます", "学校に行く"]) == (4, 5, 5)


@pytest.mark.parametrize(
    ("output", "references", "counts"),
    [
        ("本を読んだ", ["本を読んだ"], (2, 2, 2, 0, 0)),
        ("本を読みた", ["本を読んだ"], (1, 1, 2, 0, 0)),
        ("本に読みた", ["本を読んだ"], (0, 1, 2, 0, 0)),
        ("本も 読んだ", ["本を読んだ", "本も読んだ"], (2, 2, 2, 0, 0)),
        ("本が読みた", ["本を読んだ", "本が読めた"], (0, 0, 1, 0, 0)),
        ("本が読みた", ["本が読みた"], (0, 0, 0, 1, 0)),
        ("本を読みた", [], (0, 1, 0, 1, 1)),
    ],
)
def test_edit_counts(output, references, counts):
    assert edits.statistics("本が読みた", output, references) == counts


def test_edit_scores_of_a_corpus():
    examples = [Example("本が読みた", ("本を読んだ",)), *[Example("雨だ", ("雨だ",))] * 4]
    scores = edits.score_outputs(examples, ["本を読みた", "飴だ", "雨です", "雨だ", "雨だ"])
    assert (scores.precision, scores.recall, scores.changed) == (1 / 3, 1 / 2, 1 / 2)
    assert scores.f05 == pytest.approx(1.25 * (1 / 6) / (0.25 / 3 + 1 / 2))


def test_scores_keep_leading_axes_and_never_divide_by_zero():
    assert edits.f05([[(1, 1, 1, 0, 0), (0, 0, 0, 0, 0)]]).tolist() == [[1, 0]]
    assert bleu.score(np.zeros((2, 10))).tolist() == [0, 0]


@pytest.mark.parametrize("order", [4, 5])
def test_bleu_is_sacrebleus(order):
    chance = random.Random(order)
    outputs, first, second = (
        ["".join(chance.choices("あいう", k=chance.randint(2, longest))) for _ in range(40)]
        for longest in (12, 20, 20)
    )
    rows = [
        bleu.statistics(o, refs, order) for o, *refs in zip(outputs, first, second, strict=True)
    ]
    theirs = BLEU(tokenize="char", max_ngram_order=order).corpus_score(outputs, [first, second])
    assert theirs.bp < 1
    assert 100 * bleu.score(np.sum(rows, axis=0)) == pytest.approx(theirs.score)


def test_gleu_charges_for_an_error_left_in():
    source, reference = "あいうえおかきくX", "あいうえおかきくけ"
    kept, changed, right = (
        gleu.score(gleu.statistics(source, output, [reference]))
        for output in (source, "あいうえおかきくY", reference)
    )
    assert kept == pytest.approx(math.prod([7 / 9, 6 / 8, 5 / 7, 4 / 6]) ** 0.25)
    assert changed == pytest.approx(math.prod([8 / 9, 7 / 8, 6 / 7, 5 / 6]) ** 0.25)
    assert right == 1
