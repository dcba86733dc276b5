"""The decoder and the whole correction, each beside Moses on the same model and sentences."""

import operator
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import NamedTuple, get_args

from app.correction.corrector import Corrector
from app.errors import TensakuError
from app.model.manifest import Effort, read_manifest
from app.model.parts import MOSES_INI
from app.smt.tokenisers import tokenise
from app.text.folding import fold_text
from benchmarks.bench import Bench, Timing, family_cpu, stopwatch

SENTENCES = 500
STACK_SIZES = (1, 2, 3, 5, 10, 20, 50, 100, 200)
MOSES_DEFAULTS = ("-s", "200", "-b", "0.00001")
AGREEMENT = 0.99
LEAST_SECONDS = 2


class Run(NamedTuple):
    outputs: list[bytes]
    each: Timing


def decoding(bench: Bench) -> Iterator[str]:
    """time a sentence on one core, load time apart"""
    reference = _moses_at_its_defaults(bench)
    yield f"{len(reference.outputs)} sentences"
    fastest = {}
    for name, command in (("Moses", _moses(bench)), ("Tensaku", _tensaku(bench))):
        run = reference if name == "Moses" else _decode(bench, [*command, *MOSES_DEFAULTS])
        yield f"{name} at Moses' defaults: {run.each}, {_agreement(run, reference):.1%} the same"
        for size in STACK_SIZES:
            run = _decode(bench, [*command, "-s", str(size)])
            yield f"{name} -s {size}: {run.each}, {_agreement(run, reference):.1%} the same"
            if _agreement(run, reference) >= AGREEMENT:
                fastest[name] = run.each
                break
        else:
            raise TensakuError(f"{name} never kept {AGREEMENT:.0%} of Moses' default outputs")
    yield f"Tensaku against Moses: {fastest['Tensaku'].times_faster_than(fastest['Moses'])}"


def correction(bench: Bench) -> Iterator[str]:
    """time a sentence on one core, judge included"""
    moses = _moses_at_its_defaults(bench).each
    yield f"Moses at its defaults: {moses}"
    texts = bench.texts(bench.size or SENTENCES)
    corrector = Corrector(bench.model, bench.scratch / "cache")
    corrector.correct("学校を行きます。")
    for effort in get_args(Effort):
        with stopwatch() as together:
            corrector.correct_many(texts, effort=effort)
        with stopwatch() as singly:
            for text in texts:
                corrector.correct(text, effort=effort)
        for name, timing in (("in one batch", together), ("then one by one", singly)):
            each = timing.per(len(texts))
            yield f"{effort}, {len(texts)} {name}: {each}, {each.times_faster_than(moses)}"


def _moses(bench: Bench) -> list[str]:
    return [str(bench.moses_folder() / "moses"), "-f", MOSES_INI, "-v", "0"]


def _tensaku(bench: Bench) -> list[str]:
    cache_dir = str(bench.scratch / "cache")
    return [sys.executable, "-m", "app", "decode", "-f", MOSES_INI, "--cache-dir", cache_dir]


@cache
def _moses_at_its_defaults(bench: Bench) -> Run:
    return _decode(bench, [*_moses(bench), *MOSES_DEFAULTS])


def _agreement(run: Run, reference: Run) -> float:
    same: int = sum(map(operator.eq, run.outputs, reference.outputs))
    return same / len(reference.outputs)


def _decode(bench: Bench, command: Sequence[str]) -> Run:
    """Both decoders are fed through pipes, and timed from after their answer to a first line."""
    tokenisation = read_manifest(bench.model).tokenisation
    texts = bench.texts(bench.size or SENTENCES)
    lines = [f"{' '.join(tokenise(fold_text(text), tokenisation))}\n".encode() for text in texts]
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, cwd=bench.model, stdin=pipe, stdout=pipe) as process,
        ThreadPoolExecutor(1) as writer,
    ):
        assert process.stdin and process.stdout
        stdin, stdout = process.stdin, process.stdout

        def exchange(sent: Sequence[bytes]) -> list[bytes]:
            writer.submit(stdin.write, b"".join(sent))
            writer.submit(stdin.flush)
            answers = [stdout.readline() for _ in sent]
            if not all(answers):
                raise TensakuError(f"{command[0]} stopped early")
            return answers

        exchange(lines[:1])
        total, count = Timing(), 0
        while total.wall < LEAST_SECONDS:
            with stopwatch(lambda: family_cpu(process.pid)) as timing:
                outputs = exchange(lines)
            total = Timing(total.wall + timing.wall, total.cpu + timing.cpu)
            count += len(lines)
    return Run(outputs, total.per(count))
