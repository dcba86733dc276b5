"""Reports as Markdown tables, which also read well in a terminal."""

from collections.abc import Iterable, Mapping, Sequence

from tabulate import tabulate

from app.evaluation.report import Difference, Estimate, Report, SystemScores
from app.evaluation.scoring import METRICS


def render(report: Report, *, types: bool = True) -> str:
    parts = [
        f"{report.sentences:,} sentences, {report.correct_sentences:,} of them correct. "
        "In brackets: 95% bootstrap intervals.",
        _scores_table(report),
        "As in the paper, LCS recall is over the output's length and LCS precision over the "
        "reference's.",
    ]
    if report.comparisons:
        parts += [f"Paired test against {report.comparisons[0].against}:", _paired_table(report)]
    for system in report.systems if types else ():
        if system.types:
            parts += [f"{system.name}, by type of error:", _types_table(system)]
    return "\n\n".join([*parts, f"Signature: `{report.signature}`"])


def _scores_table(report: Report) -> str:
    return _by_metric([(row.name, row.scores) for row in [report.baseline, *report.systems]])


def _paired_table(report: Report) -> str:
    return _by_metric([(test.system, test.differences) for test in report.comparisons])


def _by_metric(systems: Sequence[tuple[str, Mapping[str, Estimate | None]]]) -> str:
    rows = (
        [metric.title, *(cell(scores[key]) for _, scores in systems)]
        for key, metric in METRICS.items()
        if any(scores[key] for _, scores in systems)
    )
    return table(["", *(name for name, _ in systems)], rows)


def _types_table(system: SystemScores) -> str:
    rows = (
        [kind, str(s.wanted), str(s.proposed), str(s.right)]
        + ["–" if score is None else f"{score:.3f}" for score in (s.precision, s.recall, s.f05)]
        for kind, s in system.types.items()
    )
    return table(["Type", "Wanted", "Proposed", "Right", "Precision", "Recall", "F0.5"], rows)


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return tabulate(rows, headers, tablefmt="github", disable_numparse=True)


def cell(estimate: Estimate | None) -> str:
    if estimate is None:
        return "–"
    if isinstance(estimate, Difference):
        p = "p ≤ 0.001" if estimate.p <= 0.001 else f"p = {estimate.p:.3f}"
        return f"{estimate.value:+.4f} ({p})"
    return f"{estimate.value:.4f} [{estimate.low:.3f}, {estimate.high:.3f}]"
