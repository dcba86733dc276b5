import gzip
import re

import pytest

from app.errors import ModelError
from app.smt.config import MosesConfig
from app.smt.decoder import Decoder
from app.smt.phrase_table import format_pair, parse_pair, read_phrase_table, write_phrase_table
from tests.support.moses import VECTORS

GOOD = "を ||| に ||| 0.5 0.5 1 1 ||| 0-0 ||| 9 4 3 ||| |||\n"


def load(path):
    return Decoder(MosesConfig.untuned(path, [VECTORS / "lm.arpa.gz"]))


def test_lines_of_real_moses_survive_a_round_trip():
    for line in gzip.decompress((VECTORS / "phrase-table.gz").read_bytes()).decode().splitlines():
        assert parse_pair(format_pair(parse_pair(line))) == parse_pair(line)
    assert format_pair(parse_pair(GOOD)) == GOOD.strip()
    assert parse_pair(GOOD).counts._asdict() == {"target": 9, "source": 4, "pair": 3}


@pytest.mark.parametrize("name", ["table", "table.gz"])
def test_writing_is_reproducible(tmp_path, name):
    pairs = list(read_phrase_table(VECTORS / "phrase-table.gz"))
    write_phrase_table(pairs, tmp_path / name)
    first = (tmp_path / name).read_bytes()
    write_phrase_table(read_phrase_table(tmp_path / name), tmp_path / name)
    assert (tmp_path / name).read_bytes() == first
    assert list(read_phrase_table(tmp_path / name)) == pairs


def test_both_readers_take_the_same_odd_lines(tmp_path):
    lines = ["\ufeff\u3000|||\t店|||1 1 1 1", "", " ||| 兄 ||| 1 1 1 1", "&lt; |||  ||| 1 1 1 1"]
    (tmp_path / "table").write_bytes("\r\n".join(lines).encode())
    pairs = [pair[:2] for pair in read_phrase_table(tmp_path / "table")]
    assert pairs == [(("\u3000",), ("店",)), (("&lt;",), ())]
    assert load(tmp_path / "table").best(["&lt;", "\u3000"]).tokens == ["店"]


@pytest.mark.parametrize("reader", [load, lambda path: list(read_phrase_table(path))])
@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("を ||| に", "expected source ||| target ||| scores"),
        ("を に 1 1 1 1", "expected source ||| target ||| scores"),
        ("を ||| に ||| 1 0,5 1 1", "0,5"),
        ("を ||| に ||| 1 -2.3 1 1", "-2.3"),
        ("を ||| に ||| 1 nan 1 1", "nan"),
        ("を ||| に ||| 1 1 1 1 ||| ||| 1 many 1", "many"),
    ],
)
def test_a_bad_line_is_named(tmp_path, reader, line, named):
    (tmp_path / "table").write_text(GOOD + line, encoding="utf-8")
    with pytest.raises(ModelError, match=f"table: line 2: .*{re.escape(named)}"):
        reader(tmp_path / "table")


@pytest.mark.parametrize(
    ("name", "content", "named"),
    [
        ("table", (GOOD * 30_000 + "a ||| b ||| 1 1").encode(), "line 30001: expected 4 scores"),
        ("table", GOOD.encode("shift_jis"), "not UTF-8"),
        ("table", b"a" * 3_000_000, "a line of over"),
        ("table.gz", gzip.compress(GOOD.encode())[:-9], "cannot be read"),
    ],
    ids=["late line", "encoding", "endless line", "truncated"],
)
def test_a_bad_file_is_refused(tmp_path, name, content, named):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ModelError, match=named):
        load(tmp_path / name)
