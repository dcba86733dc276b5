import pytest

from app.errors import InputError
from app.smt.phrase_table import read_phrase_table
from app.training.table.alignment import AlignedPair, align, parse_links
from app.training.table.full import full_table
from tests.support.moses import VECTORS
from tests.support.training import vector_lines


def test_reproduces_train_model_perl():
    rows = zip(*(vector_lines(f"train.{n}.gz") for n in ("src", "tgt", "align")), strict=True)
    pairs = (AlignedPair(f.split(" "), e.split(" "), parse_links(links)) for f, e, links in rows)
    ours = {entry[:2]: entry for entry in full_table(pairs)}
    theirs = {entry[:2]: entry for entry in read_phrase_table(VECTORS / "phrase-table.gz")}
    assert ours.keys() == theirs.keys()
    for key, entry in theirs.items():
        assert (ours[key].alignment, ours[key].counts) == (entry.alignment, entry.counts)
        assert ours[key].scores == pytest.approx(entry.scores, rel=1e-4)


def test_a_weight_counts_as_repeats():
    pair = AlignedPair("本お読", "本を読む", align("本お読", "本を読む"))
    other = AlignedPair("お茶", "お茶", align("お茶", "お茶"))
    assert full_table([pair._replace(weight=3), other]) == full_table([pair, pair, pair, other])


def test_inserted_tokens_have_no_link():
    assert align("行ます", "行きます") == ((0, 0), (1, 2), (2, 3))


@pytest.mark.parametrize("line", ["0-0 1", "0-x", "-1-0", "0-9"])
def test_refuses_a_bad_alignment(line):
    with pytest.raises(InputError, match="alignment"):
        full_table([AlignedPair("あ", "あ", parse_links(line))])
