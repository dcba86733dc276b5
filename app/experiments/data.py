"""An experiment's sentences, split so that nothing is both learnt and scored."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from app.corpus.examples import Example
from app.corpus.folded import folded_pairs
from app.corpus.options import ReadOptions
from app.corpus.reading import read_corpus
from app.corpus.records import CorrectText, Pair
from app.errors import InputError
from app.text.folding import fold_text
from app.training.holdout import hold_out

PairsByLanguage = dict[str | None, list[Pair]]


@dataclass(frozen=True, slots=True)
class Split:
    training: Sequence[Pair]
    tuning: Sequence[Example]
    test: Sequence[Example]

    @property
    def held_out(self) -> set[str]:
        return sentences_of([*self.tuning, *self.test])


def read_pairs(paths: Iterable[Path], options: ReadOptions, second: Path | None) -> PairsByLanguage:
    pairs: PairsByLanguage = {}
    for path in paths:
        for record in read_corpus(path, options, corrections=second):
            if isinstance(record, Pair):
                pairs.setdefault(record.l1, []).extend(folded_pairs([record]))
    return pairs


def read_native(paths: Iterable[Path]) -> Iterator[str]:
    for path in paths:
        for record in read_corpus(path, ReadOptions(format="text")):
            if isinstance(record, CorrectText):
                yield fold_text(record.text)


def split(
    pairs: Sequence[Pair], test: Sequence[Example] | int, tuning_size: int, seed: int
) -> Split:
    """`test` is the test set, or the number of sentences to draw for it."""
    if isinstance(test, int):
        pairs, test = hold_out(pairs, test, seed)
    test = [example.folded() for example in test]
    pairs, tuning = hold_out(without(pairs, sentences_of(test)), tuning_size, seed)
    training = without(pairs, sentences_of(tuning))
    if not (training and tuning and test):
        raise InputError("too few sentences to train, tune and test on: about 50 are needed")
    return Split(training, tuning, test)


def sentences_of(examples: Iterable[Example]) -> set[str]:
    return {text for source, references in examples for text in (source, *references)}


def without(pairs: Iterable[Pair], sentences: set[str]) -> list[Pair]:
    return [pair for pair in pairs if sentences.isdisjoint(pair[:2])]
