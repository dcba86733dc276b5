"""Runs two models on the same sentences, and finds those that got better or worse."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import NamedTuple

from pydantic import BaseModel, Field

from app.corpus.examples import Example
from app.correction.corrector import Corrector
from app.evaluation.edits import statistics
from app.evaluation.gate import Figures, figures_of

_BATCH = 50


class Difference(BaseModel):
    sentence: str
    expected: str
    before: str = Field(description="What the baseline makes of it.")
    after: str = Field(description="What the candidate makes of it.")


class SideBySide(NamedTuple):
    baseline: Figures | None
    candidate: Figures | None
    better: list[Difference]
    worse: list[Difference]


def side_by_side(
    baseline: Corrector,
    candidate: Corrector,
    examples: Sequence[Example],
    progress: Callable[[float], None],
) -> SideBySide:
    befores: list[str] = []
    afters: list[str] = []
    encoder = baseline.model.encoder
    for start in range(0, len(examples), _BATCH):
        progress(start / len(examples))
        sources = [example.source for example in examples[start : start + _BATCH]]
        with encoder.remembering() if encoder else nullcontext():
            for outputs, corrector in ((befores, baseline), (afters, candidate)):
                outputs += [each.corrected for each in corrector.correct_many(sources)]
    result = SideBySide(figures_of(examples, befores), figures_of(examples, afters), [], [])
    for example, before, after in zip(examples, befores, afters, strict=True):
        if before != after and (gain := _merit(example, after) - _merit(example, before)):
            difference = Difference(
                sentence=example.source, expected=example.references[0], before=before, after=after
            )
            (result.better if gain > 0 else result.worse).append(difference)
    return result


def _merit(example: Example, output: str) -> int:
    """Right edits less wrong ones."""
    right, proposed, *_ = statistics(example.source, output, example.references)
    return right - (proposed - right)
