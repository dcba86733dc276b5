"""Word tables that serve both the correction of errors and their imitation."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from app.japanese.morphology import Word, analyse

_DATA = Path(__file__).parent / "data"


class Confusion(NamedTuple):
    """Learners write one of `wrong` for `right`. Near one of `cues`, that is surely an error."""

    right: str
    wrong: tuple[str, ...]
    cues: frozenset[str]


def read_table(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("# ")]


@cache
def dictionary_word(base: str) -> Word:
    """The features of a word that a table gives in its dictionary form."""
    words = analyse(base + "。")[:-1]
    reading = "".join(word.reading for word in words)
    return words[-1]._replace(surface=base, base=base, reading=reading, base_reading=reading)


def _character_groups(name: str) -> dict[str, str]:
    """For each right character, those that learners write in its place."""
    return {group[0]: group[1:] for (row,) in read_table(_DATA / name) for group in row.split()}


CONFUSIONS = [
    Confusion(right, tuple(wrong.split()), frozenset(cues.split()))
    for rights, wrong, cues in read_table(_DATA / "confusions.tsv")
    for right in rights.split()
]
# (intransitive, transitive)
VERB_PAIRS = [(row[0], row[1]) for row in read_table(_DATA / "verb_pairs.tsv")]
CHINESE_FORMS = _character_groups("chinese_forms.tsv")
LOOK_ALIKES = _character_groups("look_alikes.tsv")
