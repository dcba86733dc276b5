"""Decides whether a new model is no worse than the active one, beyond noise."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel, Field

from app.corpus.examples import Example
from app.evaluation.edits import score_outputs
from app.settings import Settings

# On a small held-out set a sentence or two move F0.5 by more than any sensible margin.
_NOISE_SENTENCES = 2
_DIGITS = 4
_SET_NAMES = {"held_out": "held-out pairs", "guard": "guard set"}

Set = Literal["held_out", "guard"]
Measure = Literal["f05", "changed"]


class Figures(BaseModel):
    sentences: int
    precision: float
    recall: float
    f05: float
    changed: float | None = Field(description="The share of correct sentences that were altered.")


class Scores(BaseModel):
    held_out: Figures | None
    guard: Figures | None


class Margins(BaseModel):
    f05: float
    changed: float
    held_out_f05: float = Field(description="At least two sentences' worth of the held-out set.")


class Trend(BaseModel):
    """How one of the figures that decide has moved."""

    sentences: Set
    measure: Measure
    before: float
    after: float
    margin: float
    direction: Literal["better", "same", "worse"] = Field(description="`same` within the margin.")


class Gate(BaseModel):
    passed: bool
    reasons: list[str] = Field(description="Why it did not pass.")
    margins: Margins
    baseline_id: str
    candidate: Scores
    baseline: Scores
    # Earlier releases stored none, but all that they follow from.
    trends: list[Trend] = Field(
        default_factory=lambda gate: list(
            _trends(gate["candidate"], gate["baseline"], gate["margins"])
        ),
        description="It passes unless one of them is `worse`.",
    )


def figures_of(examples: Sequence[Example], outputs: Sequence[str]) -> Figures | None:
    if not examples:
        return None
    scores = score_outputs(examples, outputs)
    has_correct = any(example.is_correct for example in examples)
    return Figures(
        sentences=len(examples),
        precision=round(scores.precision, _DIGITS),
        recall=round(scores.recall, _DIGITS),
        f05=round(scores.f05, _DIGITS),
        changed=round(scores.changed, _DIGITS) if has_correct else None,
    )


def decide(settings: Settings, candidate: Scores, baseline: Scores, baseline_id: str) -> Gate:
    noise = min(_NOISE_SENTENCES / candidate.held_out.sentences, 1) if candidate.held_out else 0
    margins = Margins(
        f05=settings.gate_f05_margin,
        changed=settings.gate_changed_margin,
        held_out_f05=max(settings.gate_f05_margin, round(noise, _DIGITS)),
    )
    trends = list(_trends(candidate, baseline, margins))
    reasons = [_objection(trend) for trend in trends if trend.direction == "worse"]
    return Gate(
        passed=not reasons,
        reasons=reasons,
        margins=margins,
        baseline_id=baseline_id,
        candidate=candidate,
        baseline=baseline,
        trends=trends,
    )


def _trends(candidate: Scores, baseline: Scores, margins: Margins) -> Iterator[Trend]:
    if (old := baseline.held_out) and (new := candidate.held_out):
        yield _trend("held_out", "f05", old.f05, new.f05, margins.held_out_f05)
    if (old := baseline.guard) and (new := candidate.guard):
        yield _trend("guard", "f05", old.f05, new.f05, margins.f05)
        yield _trend("guard", "changed", old.changed or 0, new.changed or 0, margins.changed)


def _trend(sentences: Set, measure: Measure, before: float, after: float, margin: float) -> Trend:
    gain = round(after - before if measure == "f05" else before - after, _DIGITS)
    return Trend(
        sentences=sentences,
        measure=measure,
        before=before,
        after=after,
        margin=margin,
        direction="same" if abs(gain) <= margin else "better" if gain > 0 else "worse",
    )


def _objection(trend: Trend) -> str:
    before, after, margin = trend.before, trend.after, trend.margin
    if trend.measure == "f05":
        name = _SET_NAMES[trend.sentences]
        return f"F0.5 on the {name} fell from {before:.3f} to {after:.3f} (margin {margin:g})"
    return (
        f"the share of the guard set's correct sentences that are changed rose from "
        f"{before:.1%} to {after:.1%} (margin {margin:.1%})"
    )
