"""The texts and the word knowledge in `data/`."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from app.correction.edits import Locale

_DATA = Path(__file__).parent / "data"


class Frame(NamedTuple):
    """What a particle means to a predicate. An empty `nouns` admits any but a time."""

    role: str
    nouns: frozenset[str]


class Expression(NamedTuple):
    wrong: list[str]
    right: str
    before: re.Pattern[str]
    after: re.Pattern[str]
    text: str


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((_DATA / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def texts(locale: Locale) -> Mapping[str, Mapping[str, str]]:
    return _read(locale)


def _frames() -> dict[tuple[str, str], list[Frame]]:
    frames: dict[tuple[str, str], list[Frame]] = {}
    for entry in _read("frames")["frames"]:
        frame = Frame(entry["role"], frozenset(entry.get("nouns", "").split()))
        for particle in entry["particles"].split():
            for predicate in entry["predicates"].split():
                frames.setdefault((particle, predicate), []).append(frame)
    return frames


_words, _grammar = _read("words"), _read("grammar")

FRAMES = _frames()
NOUN_KINDS: dict[str, str] = {
    noun: kind for kind, nouns in _words["nouns"].items() for noun in nouns.split()
}
WORDS = {name: frozenset(words.split()) for name, words in _words["classes"].items()}
COUNTERS: dict[str, dict[str, str]] = _words["counters"]
CONTRASTS: list[dict[str, dict[str, str]]] = _read("contrasts")["groups"]
SET_PHRASES: dict[str, dict[str, str]] = _grammar["set_phrases"]
CONSTRUCTIONS = {
    form: [(label, re.compile(pattern)) for label, pattern in patterns.items()]
    for form, patterns in _grammar["constructions"].items()
}
EXPRESSIONS = [
    Expression(
        entry["wrong"].split(),
        entry["right"],
        re.compile(f"(?:{entry.get('before', '')})$"),
        re.compile(entry.get("after", "")),
        entry["text"],
    )
    for entry in _grammar["expressions"]
]
