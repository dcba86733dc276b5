import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.training.table.compact import compact_table
from app.training.table.edit_counts import EditCounts
from app.training.table.merging import merge_counts
from tests.support.training import vector_pairs


def counted(*pairs, context=2):
    counts = EditCounts(context)
    for pair in pairs:
        counts.add(*pair)
    return counts


def by_text(entries):
    return {("".join(entry.source), "".join(entry.target)): entry for entry in entries}


def table(*pairs, context=2, min_count=1):
    return by_text(compact_table(counted(*pairs, context=context), min_count))


@pytest.mark.parametrize(
    ("source", "target", "context", "expected"),
    [
        ("駅を行", "駅に行", 0, {"を>に"}),
        ("駅を行", "駅に行", 1, {"を>に", "駅を>駅に", "を行>に行", "駅を行>駅に行"}),
        ("行ます", "行きます", 0, {"行>行き", "ま>きま"}),
        ("赤いの花", "赤い花", 0, {"いの>い", "の花>花"}),
        ("楽しいでした", "楽しかったです", 0, {"いでした>かったです"}),
        ("わ本お", "は本を", 0, {"わ>は", "お>を", "わ本お>は本を"}),
        ("あ" * 9, "い" * 9, 0, set()),
    ],
)
def test_changing_entries(source, target, context, expected):
    assert {f"{f}>{e}" for f, e in table((source, target), context=context) if f != e} == expected


def test_counts_tell_how_often_a_phrase_needed_its_change():
    entries = table(
        ("駅を行く", "駅に行く", 3),
        ("道を行く", "道を行く", 2),
        ("本を好き", "本が好き"),
        min_count=2,
    )
    assert entries["を", "に"].counts == (3, 6, 3)
    assert entries["を", "を"].counts == (2, 6, 2)
    assert entries["を行", "に行"].scores[2] == pytest.approx(3 / 5)
    assert entries["を行", "を行"].scores[2] == pytest.approx(2 / 5)
    assert ("を", "が") not in entries


def test_the_anchor_of_an_insertion_did_not_stay_unchanged():
    entries = table(("行ます", "行きます"), ("行く", "行く"))
    assert entries["行", "行"].counts.pair == 1
    assert entries["行", "行き"].scores[2] == 0.5


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text("あい本日", max_size=9), st.text("あい本日", max_size=9))))
def test_every_token_can_be_copied_and_occurrences_are_true(pairs):
    entries = table(*pairs)
    assert all((token, token) in entries for source, _ in pairs for token in source)
    for (f, e), entry in entries.items():
        assert f and e and all(0 < score <= 1 for score in entry.scores)
        found = sum(source.startswith(f, at) for source, _ in pairs for at in range(len(source)))
        assert entry.counts.source == found


def test_merged_counts_are_those_of_training_on_everything():
    pairs = [pair[:2] for pair in vector_pairs()]
    old, new = pairs[:300], pairs[300:600]
    base = table(*old, min_count=2)
    merged = list(merge_counts(base.values(), counted(*new), expected=lambda phrase: 0))
    whole = table(*old, *new, min_count=2)
    entries = by_text(merged)
    assert len(entries) == len(merged) > len(base)
    for key in base:
        assert entries[key].counts == whole[key].counts
        assert entries[key].scores[::2] == whole[key].scores[::2]


def test_a_new_entry_is_weighed_against_the_phrases_likely_use_in_the_base():
    base = table(("駅を行く", "駅に行く")).values()
    new = counted(("電車", "列車", 2), context=0)
    merged = by_text(merge_counts(base, new, expected=lambda phrase: 8))
    assert merged["電", "列"].scores[2] == pytest.approx(0.2)
    assert merged["電", "電"].scores[2] == pytest.approx(0.8)
