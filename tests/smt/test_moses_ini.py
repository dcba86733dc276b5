import re
from dataclasses import replace
from pathlib import Path

import pytest

from app.errors import ModelError
from app.smt.config import MosesConfig
from app.smt.moses_ini import read_ini, write_ini
from tests.support.moses import VECTORS

INI = (VECTORS / "reordering.ini").read_text("utf-8")


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "moses.ini").write_bytes(text.encode())
        return read_ini(tmp_path / "moses.ini")

    return read


def test_reads_what_moses_training_writes():
    config = read_ini(VECTORS / "reordering.ini")
    assert (config.distortion_limit, config.table_limit, config.stack_size) == (3, 2, 200)
    names = ["phrase-table.gz", "reordering-table.gz", "lm.arpa.gz"]
    assert config.paths == [VECTORS / name for name in names]
    assert config.weights == (1, -1, 0.2, *[0.2] * 4, *[0.3] * 6, 0.02, 1.5)
    assert config.tunable == (False, *[True] * 14)


def test_what_is_written_reads_back_after_the_folder_has_moved(read, tmp_path):
    config = replace(read(INI), stack_size=7, beam_threshold=0.125, max_phrase_length=4)
    config = config.with_language_model(tmp_path / "new.bin", 1 / 3)
    config = config.with_paths(lambda path: tmp_path / "old place" / path.name)
    (tmp_path / "old place").mkdir()
    write_ini(config, tmp_path / "old place" / "moses.ini")
    moved = (tmp_path / "old place").rename(tmp_path / "new")
    assert read_ini(moved / "moses.ini") == config.with_paths(lambda path: moved / path.name)
    assert (config.features[-1].name, config.weights[-1]) == ("LM1", 1 / 3)


def test_a_path_that_moses_would_cut_short_is_not_written(tmp_path):
    config = MosesConfig.untuned(tmp_path / "my table", [tmp_path / "lm"])
    with pytest.raises(ModelError, match="my table"):
        write_ini(config, tmp_path / "moses.ini")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + INI.replace("\n", "\r\n"),
        "# tuned on Monday\n" + INI.replace("\n", "\t # note\n").replace(" ", "  "),
        INI.replace("LM0= ", "LM0 = ").replace("0 T 0", "T 0").replace("-allff", "-allff "),
        INI.replace("name=LM0", "name=LM0 lazyken=0") + "[threads]\n8\n[search-algorithm]\n0",
        INI.replace("UnknownWordPenalty0= 1\n", ""),
    ],
)
def test_harmless_differences_change_nothing(read, text):
    assert read(text) == read(INI)


def test_defaults_and_paths_follow_moses(read, tmp_path):
    (tmp_path / "reordering-table.gz").touch()
    text = INI.replace("[distortion-limit]\n3", "").replace(
        "reordering-table.gz", "reordering-table"
    )
    config = read(text.replace("path=lm.arpa.gz", "path=/elsewhere/lm.bin"))
    assert config.distortion_limit == -1
    assert config.reordering_table == tmp_path / "reordering-table.gz"
    assert config.language_models == [Path("/elsewhere/lm.bin")]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("PhraseDictionaryMemory", "PhraseDictionaryCompact", "PhraseDictionaryCompact"),
        ("KENLM", "SRILM", "SRILM"),
        ("wbe-msd", "hier-msd", "type=hier-msd"),
        ("order=5", "oov-feature=1", "oov-feature=1"),
        ("output-factor=0", "output-factor=0,1", "output-factor=0,1"),
        ("0 T 0", "0 T 0\n1 T 1", "[mapping]"),
        ("[weight]", "[search-algorithm]\n1\n[weight]", "[search-algorithm] 1"),
        ("[weight]", "[ttable-file]\n0 0 0 5 x\n[weight]", "[ttable-file]"),
        ("[weight]", "[drop-unknown]\n[weight]", "[drop-unknown]"),
        ("[weight]", "[stack]\n-1\n[weight]", "stack"),
        ("[input-factors]", "input-factors", "line 1"),
        ("\n3\n", "\nthree\n", "three"),
        ("LM0= 1.5", "LM0= 1,5", "1,5"),
        ("LM0= 1.5", "LM0= nan", "LM0"),
        ("LM0= 1.5", "LM0= 1 2", "LM0 has 2 weights"),
        ("LM0= 1.5", "LM0 1.5", "LM0 1.5"),
        ("LM0= 1.5", "LM9= 1.5", "LM9"),
        ("LM0= 1.5", "LM0= 1\nLM0= 2", "LM0 twice"),
        ("num-features=4", "num-features=99999999999", "num-features"),
        ("path=lm.arpa.gz", "", "LM0 needs a path"),
        ("path=lm.arpa.gz", "path=my lm", "'lm'"),
        ("Distortion\n", "Distortion\nDistortion\n", "more than one Distortion"),
        (INI, "", "PhraseDictionaryMemory"),
    ],
)
def test_a_refusal_names_its_cause(read, old, new, named):
    with pytest.raises(ModelError, match=f"moses.ini: .*{re.escape(named)}"):
        read(INI.replace(old, new))
