"""Streams of synthetic learner sentences."""

import random
from collections.abc import Iterable, Iterator, Sequence

from app.training.synthetic.generator import ErrorGenerator, Sample

_CORRECT_SHARE = 0.18
_CHARACTERS_AN_EXTRA_ERROR = 55


def corrupted(
    sentences: Iterable[str], generator: ErrorGenerator, rng: random.Random
) -> Iterator[Sample]:
    """Some stay correct; the longer the others are, the more errors they get."""
    for sentence in sentences:
        errors = 0
        if rng.random() >= _CORRECT_SHARE:
            chance = min(len(sentence) / _CHARACTERS_AN_EXTRA_ERROR / 2, 0.6)
            errors = 1 + sum(rng.random() < chance for _ in range(2))
        yield generator.corrupt(sentence, rng, errors)


def drawn(sentences: Sequence[str], count: int, rng: random.Random) -> Iterator[str]:
    """`count` sentences in turn from a random place, going round if need be."""
    first = rng.randrange(len(sentences))
    return (sentences[(first + step) % len(sentences)] for step in range(count))
