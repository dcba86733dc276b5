import re
import tomllib
from pathlib import Path

import pytest

from app.grammar import tokens
from app.japanese import lexicon
from app.japanese.lexicon import CLASSES, dictionary_word, is_a

LISTED = tomllib.loads((Path(lexicon.__file__).parent / "data" / "classes.toml").read_text("utf-8"))
APP = Path(lexicon.__file__).parents[1]


@pytest.mark.parametrize(
    ("word", "inside", "outside"),
    [
        ("先日", "past_time bare_time time past_cue", "future_time"),
        ("昔", "any_past_time past_cue", "past_time"),
        ("祖父", "animate person", "animal"),
        ("犬", "animate animal", "person"),
        ("魚", "animal", "animate"),
    ],
)
def test_a_word_belongs_to_every_class_that_includes_its_own(word, inside, outside):
    assert all(is_a(dictionary_word(word), name) for name in inside.split())
    assert not is_a(dictionary_word(word), outside)


def test_no_word_is_listed_beside_a_class_that_holds_it():
    for name, listed in LISTED.items():
        words = listed.split()
        included = [word for each in words if each[0] == "@" for word in CLASSES[each[1:]]]
        assert (name, {w for w in words if w in included or words.count(w) > 1}) == (name, set())


def test_every_class_that_a_pattern_names_exists():
    named = {
        name
        for path in APP.rglob("*.py")
        for text in re.findall(r'"([^"\n]*)"', path.read_text(encoding="utf-8"))
        for name in re.findall(r"(?<!\w)@([a-z_]+)", text)
    }
    derived = {tag[1:] for tag in tokens._DERIVED_CLASSES} | {"edge"}
    assert len(named) > 30
    assert named - derived - CLASSES.keys() == set()
