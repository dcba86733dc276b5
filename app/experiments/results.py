"""An experiment's result, and its tables."""

from pydantic import BaseModel

from app.evaluation.rendering import cell, render, table
from app.evaluation.report import Report
from app.evaluation.scoring import METRICS

HEADLINE_METRICS = ("bleu", "f05")


class RoundResult(BaseModel):
    test_language: str | None
    tuning_sentences: int
    training_pairs: dict[str, int]
    report: Report


class Result(BaseModel):
    format_version: int = 1
    experiment: str
    native_sentences: int
    rounds: list[RoundResult]


def markdown(result: Result) -> str:
    parts = []
    if len(result.rounds) > 1:
        for key in HEADLINE_METRICS:
            parts += [f"{METRICS[key].title}:", _language_table(result, key)]
    for each in result.rounds:
        if each.test_language:
            parts.append(f"## Test language: {each.test_language}")
        parts += [
            f"Tables from up to {max(each.training_pairs.values()):,} pairs, tuned on "
            f"{each.tuning_sentences:,} sentences. Language models from the training corrections "
            f"and {result.native_sentences:,} native sentences.",
            render(each.report, types=False),
        ]
    return "\n\n".join(parts) + "\n"


def _language_table(result: Result, key: str) -> str:
    columns = [[each.report.baseline, *each.report.systems] for each in result.rounds]
    rows = (
        [systems[0].name, *(cell(system.scores[key]) for system in systems)]
        for systems in zip(*columns, strict=True)
    )
    return table(["Trained on", *(f"Tested on {r.test_language}" for r in result.rounds)], rows)
