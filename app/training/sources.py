"""Reads the files that a recipe names."""

import gzip
import lzma
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TextIO

from app.errors import InputError
from app.evaluation.references import read_examples
from app.text.folding import fold_text
from app.training.data import Corpus, Pair
from app.training.recipe import Recipe
from app.training.table.alignment import Links, parse_links

_OPENERS: dict[str, Callable[..., TextIO]] = {".gz": gzip.open, ".xz": lzma.open}


def read_sources(recipe: Recipe, data: Path) -> Corpus:
    pairs: list[Pair] = []
    alignments: dict[tuple[str, str], Links] = {}
    sizes: dict[str, int] = {}
    for entry in recipe.pairs:
        read = [
            Pair(fold_text(source), fold_text(reference), entry.weight)
            for path in find_files(data, [entry.file])
            for source, references in read_examples(path)
            for reference in references
        ]
        if entry.alignment:
            links = list(map(parse_links, _lines(data / entry.alignment)))
            if len(links) != len(read):
                raise InputError(f"{entry.alignment} has {len(links)} lines for {len(read)} pairs")
            alignments.update(zip((pair[:2] for pair in read), links, strict=True))
        pairs += read
        sizes[entry.file] = len(read)
    files = find_files(data, recipe.native)

    def native() -> Iterator[str]:
        return filter(None, (fold_text(line) for path in files for line in _lines(path)))

    description = {"pairs": sizes, "native": [path.name for path in files]}
    return Corpus(pairs, native, alignments, description)


def find_files(folder: Path, patterns: Iterable[str]) -> list[Path]:
    files: list[Path] = []
    for pattern in patterns:
        if not Path(pattern).parts or Path(pattern).is_absolute() or ".." in Path(pattern).parts:
            raise InputError(f"{pattern!r} must be a relative path inside {folder}")
        if not (matches := sorted(filter(Path.is_file, folder.glob(pattern)))):
            raise InputError(f"{folder} has no file {pattern}")
        files += matches
    return list(dict.fromkeys(files))


def _lines(path: Path) -> Iterator[str]:
    try:
        with _OPENERS.get(path.suffix, open)(path, "rt", encoding="utf-8-sig") as file:
            for line in file:
                yield line.rstrip("\n")
    except (UnicodeDecodeError, EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise InputError(f"{path} cannot be read as UTF-8 text: {error}") from error
