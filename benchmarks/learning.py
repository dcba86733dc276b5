"""What a retrain learns, how long it takes, and what its lessons cost a correction."""

import lzma
from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle, islice
from pathlib import Path
from typing import Any, get_args

from app.corpus.examples import Example, read_examples
from app.correction.corrector import Corrector
from app.errors import InputError
from app.evaluation.comparing import side_by_side
from app.evaluation.gate import Figures
from app.model.choices import Choices
from app.model.manifest import Effort
from app.resources import STARTER_MODEL
from benchmarks.bench import Bench, Timing, family_cpu, stopwatch
from benchmarks.server import running_server

CURVE_PAIRS = (500, 2000, 5000)

_DATA = Path(__file__).parent / "data"
_ROUNDS = 3


def lessons(bench: Bench) -> Iterator[str]:
    """300 pairs on 20 points, tried on new errors and on correct uses of the same words"""
    model, timing, _ = _retrained(bench, "points", _DATA / "points-train.tsv")
    yield f"ingest and retrain: {timing}; {len(model.lessons)} lessons"
    examples, starter = read_examples(_DATA / "points-test.tsv"), _starter(bench)
    for effort in get_args(Effort):
        for name, corrector in (("starter", starter), ("retrained", model)):
            answers = corrector.correct_many([each.source for each in examples], effort=effort)
            right: dict[bool, list[bool]] = {False: [], True: []}
            for example, answer in zip(examples, answers, strict=True):
                right[example.is_correct].append(answer.corrected in example.references)
            yield (
                f"{effort}, {name}: {sum(right[False])} of {len(right[False])} errors fixed, "
                f"{right[True].count(False)} of {len(right[True])} correct uses changed"
            )


def curve(bench: Bench) -> Iterator[str]:
    """a school's corrections, scored on its other sentences"""
    lines = lzma.decompress((_DATA / "school-train.tsv.xz").read_bytes()).decode().splitlines()
    pairs_so_far = list(accumulate(int("\t" in line) for line in lines))
    tests = {"held-out": read_examples(_DATA / "school-test.tsv.xz")}
    if bench.correct:
        tests["correct"] = read_examples(bench.correct)
    starter = _starter(bench)
    for count in [bench.size] if bench.size else CURVE_PAIRS:
        if count not in pairs_so_far:
            raise InputError(f"the school has only {pairs_so_far[-1]:,} pairs")
        path = bench.scratch / f"school-{count}.tsv"
        path.write_text("\n".join(lines[: pairs_so_far.index(count) + 1]), encoding="utf-8")
        model, timing, result = _retrained(bench, f"school-{count}", path)
        verdict = "went live" if result["activated"] else "was refused"
        yield f"{count:,} pairs: {timing}; {len(model.lessons)} lessons; it {verdict}"
        for name, examples in tests.items():
            yield f"  {name}: {_compared(starter, model, examples)}"


def many_lessons(bench: Bench) -> Iterator[str]:
    """a correction's time with the lessons of --model, and without them"""
    model, texts = Corrector(bench.model, bench.scratch / "cache"), bench.texts(bench.size or 300)
    yield f"{len(model.lessons):,} lessons"
    off = Choices(frozenset(one for lesson in model.lessons for one in lesson.sentences))
    rivals = [model.without_answers().under(off), model.without_answers()]
    for effort in get_args(Effort):
        runs: list[list[Timing]] = [[], []]
        for side in islice(cycle((0, 1)), 2 * _ROUNDS):
            with stopwatch() as timing:
                rivals[side].correct_many(texts, effort=effort)
            runs[side].append(timing.per(len(texts)))
        without, with_them = (min(own, key=lambda each: each.cpu) for own in runs)
        added = with_them.cpu / without.cpu - 1
        yield f"{effort}: {without} without them, {with_them} with them: {added:+.0%}"


def _starter(bench: Bench) -> Corrector:
    return Corrector(STARTER_MODEL, bench.scratch / "cache")


def _retrained(bench: Bench, name: str, pairs: Path) -> tuple[Corrector, Timing, Any]:
    home = bench.fresh_home(name)
    with running_server(home) as server:
        with stopwatch(lambda: family_cpu(server.pid)) as timing:
            server.ingest(pairs)
            list(server.watch(job := server.retrain()))
        result = server.job(job)["result"]
    return Corrector(home / "models" / result["model_id"], bench.scratch / "cache"), timing, result


def _compared(starter: Corrector, model: Corrector, examples: Sequence[Example]) -> str:
    before, after, *_ = side_by_side(starter, model, examples, lambda _: None)
    return f"{_shown(after)} (the starter: {_shown(before)})"


def _shown(figures: Figures | None) -> str:
    return " ".join(f"{name} {value}" for name, value in figures or ())
