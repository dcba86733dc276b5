"""Synthetic training pairs, as many as a row needs."""

import random
from collections.abc import Iterator
from itertools import chain, islice, repeat
from pathlib import Path

from app.corpus.options import ReadOptions
from app.corpus.reading import read_corpus
from app.corpus.records import CorrectText
from app.errors import InputError
from app.japanese.morphology import analyse
from app.japanese.usage import Usage
from app.smt.files import replacing
from app.text.folding import fold_text
from app.training.synthetic.generator import ErrorGenerator
from app.training.synthetic.replay import Replay
from benchmarks.bench import Bench

_LONGEST = 80  # characters; GIZA++ cuts longer sentences short
_USAGE_SENTENCES = 30_000
_MOST_PASSES = 10


def synthetic_pairs(bench: Bench, count: int) -> Path:
    """A TSV of `count` different pairs with one or two errors each; the same for the same text."""
    folder = bench.work or bench.scratch
    path = folder / f"pairs-{count}.tsv"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        lines = list(islice(_lines(bench, count), count))
        if len(lines) < count:
            raise InputError(f"--native gives too little text for {count:,} pairs")
        with replacing(path) as draft:
            draft.write_text("".join(lines), encoding="utf-8")
    return path


def _lines(bench: Bench, count: int) -> Iterator[str]:
    records = chain.from_iterable(read_corpus(p, ReadOptions(format="text")) for p in bench.native)
    folded = (fold_text(record.text) for record in records if isinstance(record, CorrectText))
    sentences = [sentence for sentence in folded if 0 < len(sentence) <= _LONGEST]
    rng = random.Random(0)
    rng.shuffle(sentences)
    usage = Usage.build(map(analyse, sentences[: min(count, _USAGE_SENTENCES)]))
    generator = ErrorGenerator(usage, Replay([], 1))
    seen = set()
    for sentence in chain.from_iterable(repeat(sentences, _MOST_PASSES)):
        sample = generator.corrupt(sentence, rng, rng.randint(1, 2))
        if sample.changes and (line := f"{sample.source}\t{sample.target}\n") not in seen:
            seen.add(line)
            yield line
