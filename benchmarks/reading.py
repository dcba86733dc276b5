"""How fast and how rightly teachers' files are read."""

import random
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from app.corpus.examples import read_examples
from app.corpus.judging import Direction, direction
from app.corpus.mining.essays import align, joined
from app.corpus.reading import read_corpus
from benchmarks.bench import Bench
from benchmarks.teachers_files import WRITERS

_FILES = 200


def readers(bench: Bench) -> Iterator[str]:
    """time, and the most memory in Python's objects, for a file and for ten times that"""
    size, path, second = bench.size or 1000, bench.scratch / "file", bench.scratch / "second"
    for name, write in [*WRITERS.items(), ("two essays", None)]:
        figures = []
        for count in (size, 10 * size):
            pairs = list(islice(cycle(_pairs(bench)), count))
            if write:
                path.write_bytes(write(pairs))
            else:
                for file, side in zip((path, second), zip(*pairs, strict=True), strict=True):
                    file.write_text("".join(side), encoding="utf-8")
            figures.append(_cost(path, None if write else second))
        yield f"{name}: {'; '.join(figures)}"


def sides(bench: Bench) -> Iterator[str]:
    """what becomes of files with no header, the right and the wrong way round"""
    pairs, chance = _pairs(bench), random.Random(0)
    for size in (1, 3, 10):
        files = [chance.sample(pairs, size) for _ in range(_FILES)]
        backward = [[(target, source) for source, target in file] for file in files]
        for name, some in (("right", files), ("reversed", backward)):
            found = Counter(direction(file, "order") for file in some)
            counts = ", ".join(f"{found[each]} {each.name.lower()}" for each in Direction)
            yield f"{_FILES} files of {size}, {name}: {counts}"


def essays(bench: Bench) -> Iterator[str]:
    """essays of 20 sentences, of which a tenth each are joined, split, cut or added"""
    pairs, chance = _pairs(bench), random.Random(0)
    wanted = found = right = 0
    for _ in range(_FILES):
        drawn = iter(chance.sample(pairs, 40))
        beads = [_bead(next(drawn), next(drawn), chance.randrange(10)) for _ in range(20)]
        before, after = ([each for bead in beads for each in bead[side]] for side in (0, 1))
        truth = {("".join(a), "".join(b)) for a, b in beads if a and b}
        made = {(joined(before, a), joined(after, b)) for a, b in align(before, after) if a and b}
        wanted, found, right = wanted + len(truth), found + len(made), right + len(truth & made)
    yield f"{right:,} of the {found:,} found are right, of {wanted:,} in all"


def _bead(
    first: tuple[str, str], second: tuple[str, str], kind: int
) -> tuple[list[str], list[str]]:
    sources, targets = [first[0], second[0]], [first[1], second[1]]
    changed = [
        (sources, [f"{first[1][:-1]}、{second[1]}"]),
        ([first[0][:-1] + second[0]], targets),
        (sources[:1], []),
        ([], targets[:1]),
    ]
    return changed[kind] if kind < len(changed) else (sources[:1], targets[:1])


def _pairs(bench: Bench) -> list[tuple[str, str]]:
    faulty = (each for each in read_examples(bench.sentences) if not each.is_correct)
    return [(source, references[0]) for source, references in faulty]


def _cost(path: Path, second: Path | None) -> str:
    read = partial(read_corpus, path, corrections=second)
    tracemalloc.start()
    records = sum(1 for _ in read())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    start = time.process_time()
    sum(1 for _ in read())
    return f"{records:,} in {time.process_time() - start:.1f} s and {peak / 1e6:.0f} MB"
