"""Training: a phrase table beside Moses and GIZA++, and a retrain at the paper's scale."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

from app.errors import TensakuError
from app.smt.files import reading_text
from app.smt.phrase_table import PhrasePair, write_phrase_table
from app.smt.tokenisers import tokenise
from app.smt.tokens import split_tokens
from app.training.table.alignment import AlignedPair, align
from app.training.table.compact import compact_table
from app.training.table.edit_counts import EditCounts
from app.training.table.full import full_table
from benchmarks.bench import Bench, family_cpu, family_total, megabytes, stopwatch
from benchmarks.pairs import synthetic_pairs
from benchmarks.server import running_server

TABLE_PAIRS = 100_000
SCALE_PAIRS = 850_000

_Pairs = Iterator[tuple[list[str], list[str]]]


def table(bench: Bench) -> Iterator[str]:
    """from tokenised pairs to a gzipped table"""
    count = bench.size or TABLE_PAIRS
    moses = bench.moses_folder()
    corpus = bench.scratch / "corpus"
    rows = [
        line.split("\t") for line in synthetic_pairs(bench, count).read_text("utf-8").split("\n")
    ]
    for side, suffix in enumerate((".src", ".tgt")):
        lines = (f"{' '.join(tokenise(row[side], 'characters'))}\n" for row in rows[:count])
        corpus.with_suffix(suffix).write_text("".join(lines), encoding="utf-8")

    with stopwatch(lambda: family_cpu(os.getpid())) as theirs:
        path = _train_with_moses(moses, (bench.giza or moses).absolute(), corpus)
    with reading_text(path) as entries:
        yield f"Moses, {count:,} pairs: {theirs}, {sum(1 for _ in entries):,} entries"
    for name, build in (("edits in context, the default", _compact), ("every phrase", _full)):
        with stopwatch() as ours:
            built = build(_read(corpus))
            write_phrase_table(built, bench.scratch / "phrase-table.gz")
        yield f"Tensaku, {name}: {ours}, {len(built):,} entries, {ours.times_faster_than(theirs)}"


def scale(bench: Bench) -> Iterator[str]:
    """ingest and retrain over HTTP"""
    largest = bench.size or SCALE_PAIRS
    totals = []
    for count in (largest // 10, largest):
        pairs = synthetic_pairs(bench, count)
        with (
            running_server(bench.fresh_home(f"scale-{count}")) as server,
            stopwatch(lambda: family_cpu(server.pid)) as total,
        ):
            for name in ("ingest", "retrain"):
                with stopwatch(lambda: family_cpu(server.pid)) as timing:
                    job = server.ingest(pairs) if name == "ingest" else server.retrain()
                    peak = max((_resident(server.pid) for _ in server.watch(job)), default=0)
                yield f"{name}, {count:,} pairs: {timing}; all processes at most {megabytes(peak)}"
        totals.append(total)
    yield f"{largest:,} pairs in all: {totals[1]}"
    yield f"its time over that of a tenth: {totals[0].times_faster_than(totals[1])}"


def _resident(pid: int) -> float:
    return family_total(pid, lambda process: process.memory_info().rss)


def _read(corpus: Path) -> _Pairs:
    with (
        reading_text(corpus.with_suffix(".src")) as sources,
        reading_text(corpus.with_suffix(".tgt")) as targets,
    ):
        yield from zip(map(split_tokens, sources), map(split_tokens, targets), strict=True)


def _compact(pairs: _Pairs) -> list[PhrasePair]:
    counts = EditCounts()
    for source, target in pairs:
        counts.add(source, target)
    return compact_table(counts)


def _full(pairs: _Pairs) -> list[PhrasePair]:
    return full_table(AlignedPair(*pair, align(*pair)) for pair in pairs)


def _train_with_moses(moses: Path, giza: Path, corpus: Path) -> Path:
    root = corpus.with_name("moses")
    command = [
        *("perl", str(moses.parent / "scripts" / "training" / "train-model.perl")),
        *("-root-dir", str(root), "-corpus", str(corpus), "-f", "src", "-e", "tgt"),
        *("-external-bin-dir", str(giza), "-alignment", "grow-diag-final-and"),
        *("-cores", "1", "-last-step", "6"),
    ]
    # GIZA++ crashes if USER is not set.
    environment = {"USER": "tensaku", **os.environ}
    done = subprocess.run(command, env=environment, cwd=corpus.parent, capture_output=True)
    if done.returncode:
        raise TensakuError(
            f"train-model.perl failed:\n{done.stderr[-2000:].decode('utf-8', 'replace')}"
        )
    return root / "model" / "phrase-table.gz"
