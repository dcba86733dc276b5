"""What each experiment trains and tests."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from app.corpus.records import Pair
from app.errors import InputError
from app.experiments.data import PairsByLanguage, Split, split, without
from app.experiments.lab import C5, SYSTEMS, System

ALL_LANGUAGES = "ALL"

_HALVINGS = 4
_LANGUAGES = 2


class Trial(NamedTuple):
    system: System
    pairs: Sequence[Pair]


class Round(NamedTuple):
    """Models that are tuned on the same sentences, and compared on the same."""

    split: Split
    trials: Sequence[Trial]


def by_tokenisation(data: Split) -> Round:
    return Round(data, [Trial(system, data.training) for system in SYSTEMS])


def by_size(data: Split, sizes: Iterable[int], seed: int) -> Round:
    """Each table's pairs include those of the smaller ones."""
    pairs = _shuffled(data.training, seed)
    sizes = sorted(set(sizes) or {len(pairs) >> times for times in range(_HALVINGS + 1)} - {0})
    if sizes[-1] > len(pairs):
        raise InputError(
            f"the size {sizes[-1]:,} is over the {len(pairs):,} pairs left to train on"
        )
    return Round(data, [Trial(C5._replace(name=f"{size:,} pairs"), pairs[:size]) for size in sizes])


def by_language(
    pairs: PairsByLanguage, languages: Sequence[str], test_size: int, tuning_size: int, seed: int
) -> dict[str, Round]:
    """A round a test language. The tables are of one size, so only their language varies."""
    counts = Counter({code: len(of_one) for code, of_one in pairs.items() if code})
    languages = list(dict.fromkeys(languages)) or [
        code for code, _ in counts.most_common(_LANGUAGES)
    ]
    if len(languages) < 2 or not all(counts[code] for code in languages):
        found = ", ".join(f"{code} ({count:,} pairs)" for code, count in counts.most_common(10))
        raise InputError(
            "this experiment needs pairs in each of two or more first languages; "
            f"the corpus has {found or 'none'}"
        )
    splits = {code: split(pairs[code], test_size, tuning_size, seed) for code in languages}
    held_out = set[str]().union(*(data.held_out for data in splits.values()))
    training = {code: without(pairs[code], held_out) for code in languages}
    training[ALL_LANGUAGES] = without(chain(*pairs.values()), held_out)
    if not (size := min(map(len, training.values()))):
        raise InputError("one first language has only sentences that another is tested on")
    trials = [
        Trial(C5._replace(name=name), _shuffled(of_one, seed)[:size])
        for name, of_one in training.items()
    ]
    return {
        code: Round(Split(training[ALL_LANGUAGES], data.tuning, data.test), trials)
        for code, data in splits.items()
    }


def _shuffled(pairs: Sequence[Pair], seed: int) -> list[Pair]:
    return random.Random(seed).sample(pairs, len(pairs))
