"""Counts how natives use words: for the part `vocabulary`, and to make errors that are errors."""

import pickle
import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from app.corpus.records import Pair
from app.japanese.morphology import analyse
from app.japanese.usage import Usage
from app.smt.files import replacing
from app.text.changes import Edited
from app.training.indexing import index_words
from app.training.pipeline import Build
from app.training.progress import track
from app.training.synthetic.generator import ErrorGenerator
from app.training.synthetic.replay import Replay

_USAGE = "usage.pickle"
_PART = 100_000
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


def synthesise_for_networks(count: int, build: Build) -> None:
    """In parts, each of which is made once."""
    build.map("making errors by rule", partial(_synthesise_part, count), range(0, count, _PART))


def _synthesise_part(count: int, build: Build, first: int) -> None:
    if (path := _part_path(build, first)).exists():
        return
    everyday = drawn(list(build.corpus.everyday()), count, random.Random(build.recipe.seed))
    generator = error_generator(build, build.folds[0].seen)
    rng = random.Random(build.recipe.seed + first)
    samples = generator.stream(islice(everyday, first, first + _PART), rng)
    with replacing(path) as draft:
        draft.write_bytes(pickle.dumps([each.edited for each in samples]))


def synthetic_parts(count: int, build: Build) -> Iterator[list[Edited]]:
    """The first `count` sentences that `synthesise_for_networks` made."""
    for first in range(0, count, _PART):
        yield pickle.loads(_part_path(build, first).read_bytes())[: count - first]


def _part_path(build: Build, first: int) -> Path:
    return build.folder.parent / f"synthetic-{first}.pickle"


def drawn(sentences: Sequence[str], count: int, rng: random.Random) -> Iterator[str]:
    """`count` sentences in turn from a random place, going round if need be."""
    first = rng.randrange(len(sentences))
    return (sentences[(first + step) % len(sentences)] for step in range(count))
