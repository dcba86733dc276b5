import pytest

from app.corpus.folded import folded_pairs
from app.corpus.records import Pair
from app.training.holdout import hold_out


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        (
            "ﾊﾞｽ を乗る!寒い。",
            "バスに乗る！寒い。",
            [("バスを乗る！", "バスに乗る！"), ("寒い。", "寒い。")],
        ),
        ("寒い。帰る。", "寒いので帰る。", [("寒い。帰る。", "寒いので帰る。")]),
        ("寒い。", " ", []),
    ],
)
def test_rows_become_folded_sentence_pairs(source, target, expected):
    assert list(folded_pairs([Pair(source, target, weight=2)])) == [
        Pair(*each, weight=2) for each in expected
    ]


def test_no_answer_to_a_tuning_sentence_is_left_to_learn_from():
    pairs = [Pair(f"誤{n}", f"正{n % 100}{ending}") for n in range(200) for ending in "にへ"]
    kept, examples = hold_out(pairs, 30, seed=1)
    assert len(examples) == 30
    assert all(len(example.references) == 2 for example in examples)
    assert {r for example in examples for r in example.references}.isdisjoint(
        p.target for p in kept
    )
    assert len(kept) >= 280


def test_a_handful_of_pairs_is_all_learnt():
    pairs = [Pair(f"誤{n}", f"正{n}") for n in range(20)]
    assert hold_out(pairs, 500, seed=0) == (pairs, [])
