"""Decides whether a new model is no worse than the active one, beyond noise."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field

from app.corpus.examples import Example
from app.evaluation.edits import score_outputs
from app.settings import Settings

# On a small held-out set a sentence or two move F0.5 by more than any sensible margin.
_NOISE_SENTENCES = 2
_DIGITS = 4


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


class Gate(BaseModel):
    passed: bool
    reasons: list[str] = Field(description="Why it did not pass.")
    margins: Margins
    baseline_id: str
    candidate: Scores
    baseline: Scores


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
    reasons = list(_objections(candidate, baseline, margins))
    return Gate(
        passed=not reasons,
        reasons=reasons,
        margins=margins,
        baseline_id=baseline_id,
        candidate=candidate,
        baseline=baseline,
    )


def _objections(candidate: Scores, baseline: Scores, margins: Margins) -> Iterator[str]:
    for name, new, old, margin in (
        ("held-out pairs", candidate.held_out, baseline.held_out, margins.held_out_f05),
        ("guard set", candidate.guard, baseline.guard, margins.f05),
    ):
        if new and old and round(old.f05 - new.f05, _DIGITS) > margin:
            yield f"F0.5 on the {name} fell from {old.f05:.3f} to {new.f05:.3f} (margin {margin:g})"
    if candidate.guard and baseline.guard:
        before, after = baseline.guard.changed or 0, candidate.guard.changed or 0
        if round(after - before, _DIGITS) > margins.changed:
            yield (
                f"the share of the guard set's correct sentences that are changed rose from "
                f"{before:.1%} to {after:.1%} (margin {margins.changed:.1%})"
            )
