"""What models learn from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from app.corpus.folded import folded_sentences
from app.corpus.records import Pair
from app.japanese.alignment import changes_between
from app.text.changes import Edited
from app.training.table.alignment import Links


class Rejection(NamedTuple):
    """An edit of `text[start:end]` that a user refused."""

    text: str
    start: int
    end: int
    replacement: str


@dataclass(frozen=True, slots=True)
class TrainingData:
    """Raw text from an operator. Each stream is read once."""

    pairs: Iterable[Pair] = ()
    correct: Iterable[str] = ()
    native: Iterable[str] = ()
    rejections: Iterable[Rejection] = ()
    description: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class TrainingCorpus:
    """Folded sentences. `native` starts a new pass over text that may not fit in memory."""

    pairs: Sequence[Pair]
    native: Callable[[], Iterable[str]] = tuple
    everyday: Callable[[], Iterable[str]] = tuple
    """Native sentences to make errors in."""
    look_alikes: Sequence[str] = ()
    rejections: Sequence[Rejection] = ()
    alignments: Mapping[tuple[str, str], Links] = field(default_factory=dict)
    description: Mapping[str, Any] = field(default_factory=dict)


class SpooledText:
    """The folded sentences of a stream, kept in a scratch folder to be read more than once."""

    def __init__(self, texts: Iterable[str], scratch: Path) -> None:
        self._path = scratch / "native.txt"
        self.sentences = self.characters = 0
        with self._path.open("w", encoding="utf-8") as file:
            for sentence in folded_sentences(texts):
                self.sentences += 1
                self.characters += file.write(sentence + "\n")

    def __iter__(self) -> Iterator[str]:
        with self._path.open(encoding="utf-8") as file:
            yield from (line[:-1] for line in file)


def edited(pairs: Iterable[Pair]) -> list[Edited]:
    return [Edited(pair.source, changes_between(pair.source, pair.target)) for pair in pairs]
