"""Counts how natives use words: for the part `vocabulary`, and to make errors that are errors."""

import pickle
import random
from collections.abc import Iterator, Sequence

from app.corpus.records import Pair
from app.japanese.morphology import analyse
from app.japanese.usage import Usage
from app.training.indexing import index_words
from app.training.pipeline import Build
from app.training.progress import track
from app.training.synthetic.generator import ErrorGenerator
from app.training.synthetic.replay import Replay

_USAGE = "usage.pickle"
# An edit that all folds learn by replay must be so common that no one sentence gives it away.
_SHARED_SOURCES = 4


def count_usage(build: Build) -> None:
    sentences = track(build.corpus.native(), "counting words", build.progress)
    usage = Usage.build(map(analyse, sentences))
    (build.folder.parent / _USAGE).write_bytes(pickle.dumps(usage))
    index_words(usage).save(build.path("vocabulary"))


def error_generator(
    build: Build, pairs: Sequence[Pair], min_sources: int = _SHARED_SOURCES
) -> ErrorGenerator:
    """It replays the edits of `pairs` too. `count_usage` must have run."""
    usage = pickle.loads((build.folder.parent / _USAGE).read_bytes())
    return ErrorGenerator(usage, Replay((pair[:2] for pair in pairs), min_sources))


def synthesise_table_pairs(count: int, build: Build) -> None:
    rng = random.Random(build.recipe.seed)
    sentences = drawn(list(build.corpus.everyday()), count, rng)
    samples = error_generator(build, build.corpus.pairs).stream(sentences, rng)
    build.table_pairs = [*build.table_pairs, *(Pair(each.source, each.target) for each in samples)]


def drawn(sentences: Sequence[str], count: int, rng: random.Random) -> Iterator[str]:
    """`count` sentences in turn from a random place, going round if need be."""
    first = rng.randrange(len(sentences))
    return (sentences[(first + step) % len(sentences)] for step in range(count))
