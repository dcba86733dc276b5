import gzip
import lzma
import random
import tracemalloc
from typing import get_args

import pytest
from pydantic import ValidationError

from app.corpus.options import Format, Limits, ReadOptions
from app.corpus.reading import read_corpus
from app.errors import InputError, LimitError

PAIR = ("学校を行きます。", "学校に行きます。")
ROW = "\t".join(PAIR) + "\r\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp932", "euc-jp", "utf-16", "utf-16-be"]
)
@pytest.mark.parametrize("rows", [1, 2100])
def test_encodings_are_detected(read, encoding, rows):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    assert read((mark + ROW * rows).encode(encoding)).pairs == [PAIR] * rows


@pytest.mark.parametrize(
    "pair", [("あまいすぎ", "あますぎ"), ("①髙いだ", "①髙い"), ("ﾈｺだ", "猫だ")]
)
def test_tiny_files_from_excel(read, pair):
    assert read(",".join(pair).encode("cp932"), "a.csv").pairs == [pair]


def test_broken_bytes_spoil_only_their_row_once_the_encoding_is_given(read):
    content = ROW.encode() + b"\x81\xff" + ROW.encode() * 2
    with pytest.raises(InputError, match="set encoding"):
        read(content)
    reading = read(content, encoding="utf-8")
    assert (reading.pairs, reading.dropped) == ([PAIR] * 2, [(2, "undecodable")])


def test_japanese_that_comes_late_decides_the_encoding(read):
    content = "source,target\n" + "a,b\n" * 20_000 + ",".join(PAIR)
    assert read(content.encode("cp932")).pairs == [PAIR]


@pytest.mark.parametrize("name", ["shift_jis", "Shift-JIS", "SJIS", "Windows-31J", "cp932"])
def test_shift_jis_means_what_windows_writes(read, name):
    pair = "①髙橋さんを会います。", "①髙橋さんに会います。"
    assert read("\t".join(pair).encode("cp932"), encoding=name).pairs == [pair]


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ("cp932", "utf-8"),
        ("utf-8", "cp932"),
        ("euc-jp", "cp932"),
        ("cp932", "euc-jp"),
        ("utf-8", "utf-16"),
    ],
)
def test_a_wrong_encoding_is_called_that(read, written, named):
    with pytest.raises(InputError, match="wrong encoding"):
        read(ROW.encode(written), "a.tsv", encoding=named)


@pytest.mark.parametrize("options", [{"encoding": "zip"}, {"encoding": "x"}, {"l1": "Elvish?"}])
def test_unknown_options_are_refused(options):
    with pytest.raises(ValidationError, match="not a known"):
        ReadOptions(**options)


@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress])
def test_packed_files(read, pack):
    packed = pack(ROW.encode() * 100)
    assert read(packed).pairs == [PAIR] * 100
    with pytest.raises(InputError, match="damaged or cut short"):
        read(packed[:-9])
    with pytest.raises(LimitError, match="1,000 bytes, unpacked"):
        read(packed, limits=Limits(unpacked_bytes=1000))


def test_an_endless_line_is_refused(read):
    with pytest.raises(LimitError, match=r"line 2 .* 100 characters"):
        read(ROW + "あ" * 101, limits=Limits(line_characters=100))


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b"", "a.tsv", "no usable sentences"),
        (b"one\ttwo\n", "a.tsv", "ambiguous"),
        (b"\xd0\xcf\x11\xe0", "a.xls", "save it as plain xlsx"),
        (b"PK\x03\x04", "a.zip", "cannot be read"),
        ("雨です。\n".encode(), "a.csv", "set format to text"),
    ],
)
def test_unusable_files_name_the_cause(read, content, name, message):
    with pytest.raises(InputError, match=message):
        read(content, name)


@pytest.mark.parametrize("format_", [None, *get_args(Format)])
def test_mangled_files_give_storable_text_or_a_clear_error(read, samples, format_):
    chance = random.Random(0)
    texts = [path.read_text(encoding="utf-8") for path in sorted(samples.iterdir())]
    for _ in range(30):
        characters = list(chance.choice(texts))
        for _ in range(chance.randrange(12)):
            characters[chance.randrange(len(characters))] = chance.choice('\0\t\n"[]<>,（）\\')
        try:
            records = read("".join(characters), format=format_).records
        except InputError as error:
            records = [(str(error),)]
        assert not any(
            control in str(field) for r in records for field in r for control in "\0\t\n"
        )


def test_reading_streams_and_reports_progress(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_bytes(f"{'あ' * 200}\t{'あ' * 199}\n".encode() * 6000)
    fractions = []
    corpus = read_corpus(path, progress=fractions.append)
    records = iter(corpus)
    for _ in range(100):
        next(records)
    tracemalloc.start()
    rest = sum(1 for _ in records)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert rest == 5900
    assert peak < path.stat().st_size / 10
    assert fractions[1:3] == pytest.approx([1 / 3, 2 / 3], abs=0.05)
