"""What the project knows of single words, from `data/`. Each fact stands there once."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from app.japanese.morphology import CACHED_WORDS, Word, analyse
from app.text.script import has_kanji, to_hiragana

_DATA = Path(__file__).parent / "data"
_NUMERAL_READINGS = "いち に さん よん ご ろく なな はち きゅう じゅう"


class Confusion(NamedTuple):
    """Learners write one of `wrong` for `right`. Near one of `cues`, that is surely an error."""

    right: str
    wrong: tuple[str, ...]
    cues: frozenset[str]


class CaseFrame(NamedTuple):
    """What a particle means to a predicate. An empty `nouns` admits any but a time."""

    role: str
    nouns: frozenset[str]


def is_a(word: Word, *classes: str) -> bool:
    return any(word.lemma in CLASSES[name] or word.base in CLASSES[name] for name in classes)


def classes_of(word: Word) -> list[str]:
    return [name for name, words in CLASSES.items() if word.lemma in words or word.base in words]


def mentions(text: str, name: str) -> bool:
    """Needs no analysis, so it works on faulty text; but part of a longer word will do."""
    return any(word in text for word in CLASSES[name])


@lru_cache(maxsize=CACHED_WORDS)
def dictionary_word(base: str) -> Word:
    """The features of a word that a table gives in its dictionary form."""
    words = analyse(base + "。")[:-1]
    reading = "".join(word.reading for word in words)
    return words[-1]._replace(surface=base, base=base, reading=reading, base_reading=reading)


@cache
def in_kana(listed: str) -> str:
    """A word of the data files as a beginner writes it."""
    return to_hiragana(dictionary_word(listed).base_reading) if has_kanji(listed) else listed


@cache
def usual_readings() -> dict[str, str]:
    """By the dictionary's own reading, the one that people use for the word in any context."""
    always = (row for row in read_table("readings") if row[0] == row[2] == "!-" and row[3] != "-")
    return {in_kana(word): reading for _, word, _, reading in always} | {"なん": "なに"}


def read_table(name: str) -> list[list[str]]:
    lines = (_DATA / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("# ")]


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((_DATA / f"{name}.toml").read_text(encoding="utf-8"))


def _members(name: str) -> Iterator[str]:
    for word in _LISTED[name].split():
        yield from _members(word[1:]) if word.startswith("@") else [word]


def _frames() -> dict[tuple[str, str], list[CaseFrame]]:
    frames: dict[tuple[str, str], list[CaseFrame]] = {}
    for role, particles, nouns, predicates in read_table("frames"):
        for key in product(particles.split(), predicates.split()):
            frames.setdefault(key, []).append(CaseFrame(role, frozenset(nouns.split()) - {"-"}))
    return frames


def _character_groups(name: str) -> dict[str, str]:
    """For each right character, those that learners write in its place."""
    return {group[0]: group[1:] for (row,) in read_table(name) for group in row.split()}


_LISTED = _read("classes")
CLASSES = {name: frozenset(_members(name)) for name in _LISTED}
COUNTERS: dict[str, dict[str, str]] = _read("counters")
NUMERALS = dict(zip("一二三四五六七八九十", _NUMERAL_READINGS.split(), strict=True))
# A numeral and its counter, and how they are read together.
COUNTED = {
    numeral + counter: reading
    for counter, entry in COUNTERS.items()
    for numeral, reading in zip(NUMERALS, entry.get("readings", "").split(), strict=False)
}
OTHER_READINGS = {word: kana.split() for word, kana in read_table("other_readings")}
FRAMES = _frames()
CONTRASTS: list[dict[str, dict[str, str]]] = _read("contrasts")["groups"]
SET_PHRASES: dict[str, dict[str, str]] = _read("constructions")["set_phrases"]
IDIOMS: dict[str, list[str]] = {
    name: listed.split() for name, listed in _read("constructions")["idioms"].items()
}
CONSTRUCTIONS = {
    form: [(label, re.compile(pattern)) for label, pattern in patterns.items()]
    for form, patterns in _read("constructions")["constructions"].items()
}
CONFUSIONS = [
    Confusion(right, tuple(wrong.split()), frozenset(cues.split()))
    for rights, wrong, cues in read_table("confusions")
    for right in rights.split()
]
SIBLINGS = {lemma: others.split() for lemma, others in read_table("siblings")}
# (intransitive, transitive)
VERB_PAIRS = [(row[0], row[1]) for row in read_table("verb_pairs")]
CHINESE_FORMS = _character_groups("chinese_forms")
LOOK_ALIKES = _character_groups("look_alikes")
