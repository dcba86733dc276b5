"""Reads the files that a recipe names."""

import random
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from app.corpus.examples import read_examples
from app.corpus.files import read_lines
from app.corpus.records import Pair
from app.errors import InputError
from app.text.folding import fold_text
from app.text.sentences import with_stop
from app.training.data import TrainingCorpus
from app.training.recipe import Recipe
from app.training.table.alignment import Links, parse_links

_EVERYDAY_LENGTHS = range(6, 81)


def read_sources(recipe: Recipe, data: Path, home: Path) -> TrainingCorpus:
    """`home` is the recipe's folder, where its own pairs lie."""
    pairs: list[Pair] = []
    alignments: dict[tuple[str, str], Links] = {}
    sizes: dict[str, int] = {}
    for entry in recipe.pairs:
        folder = home if entry.own else data
        read = [
            Pair(fold_text(source), fold_text(reference), weight=entry.weight)
            for path in find_files(folder, [entry.file])
            for source, references in read_examples(path)
            for reference in references
        ]
        if entry.alignment:
            links = list(map(parse_links, read_lines(folder / entry.alignment)))
            if len(links) != len(read):
                raise InputError(f"{entry.alignment} has {len(links)} lines for {len(read)} pairs")
            alignments.update(zip((pair[:2] for pair in read), links, strict=True))
        pairs += read
        sizes[entry.file] = len(read)
    files = find_files(data, recipe.native)
    description = {"pairs": sizes, "native": [path.name for path in files]}
    native = partial(read_native, data, recipe.native)
    corpus = TrainingCorpus(pairs, native, alignments=alignments, description=description)
    if not (judge := recipe.judge):
        return corpus
    if not alignments:
        # The judge is served sentences that end in a stop.
        pairs = [p._replace(source=with_stop(p.source), target=with_stop(p.target)) for p in pairs]
    look_alikes = list(dict.fromkeys(read_native(home, judge.look_alikes)))
    everyday = partial(_everyday, data, judge.everyday, recipe.seed)
    return replace(corpus, pairs=pairs, everyday=everyday, look_alikes=look_alikes)


def _everyday(data: Path, weights: Mapping[str, float], seed: int) -> list[str]:
    """Shuffled sentences, each on average as often as the weight of its file."""
    rng = random.Random(seed)
    mix: list[str] = []
    for pattern, weight in weights.items():
        for sentence in read_native(data, [pattern]):
            if len(sentence) in _EVERYDAY_LENGTHS:
                mix += [sentence] * int(weight + rng.random())
    rng.shuffle(mix)
    return mix


def read_native(data: Path, patterns: Iterable[str]) -> Iterator[str]:
    """The folded lines of the matching files."""
    lines = (line for path in find_files(data, patterns) for line in read_lines(path))
    return filter(None, map(fold_text, lines))


def find_files(folder: Path, patterns: Iterable[str]) -> list[Path]:
    files: list[Path] = []
    for pattern in patterns:
        if not Path(pattern).parts or Path(pattern).is_absolute() or ".." in Path(pattern).parts:
            raise InputError(f"{pattern!r} must be a relative path inside {folder}")
        if not (matches := sorted(filter(Path.is_file, folder.glob(pattern)))):
            raise InputError(f"{folder} has no file {pattern}")
        files += matches
    return list(dict.fromkeys(files))
