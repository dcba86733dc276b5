"""An experiment's scores with their intervals, a panel for each headline metric."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from app.evaluation.scoring import BASELINE, METRICS
from app.experiments.results import HEADLINE_METRICS, Result, RoundResult

_AXIS_TITLES = {
    "tokenisation": "Model",
    "size": "Pairs in the translation model",
    "l1": "First language of the training pairs",
}


def plot(result: Result, path: Path) -> None:
    figure = Figure(figsize=(9, 3.4), dpi=110, layout="constrained")
    for panel, key in enumerate(HEADLINE_METRICS, 1):
        axes = figure.add_subplot(1, len(HEADLINE_METRICS), panel)
        for position, each in enumerate(result.rounds):
            _draw(axes, each, key, position, by_size=result.experiment == "size")
        axes.set(xlabel=_AXIS_TITLES[result.experiment], title=METRICS[key].title)
        axes.margins(x=0.12)
        axes.grid(axis="y", alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(
        *figure.axes[0].get_legend_handles_labels(),
        loc="outside lower center",
        ncols=4,
        frameon=False,
    )
    figure.savefig(path)


def _draw(axes: Axes, result: RoundResult, key: str, position: int, *, by_size: bool) -> None:
    colour = f"C{position}"
    suffix = f", tested on {result.test_language}" if result.test_language else ""
    sizes = list(result.training_pairs.values())
    if by_size:
        axes.set_xscale("log")
        axes.minorticks_off()
    places = sizes if by_size else list(range(len(sizes)))
    axes.set_xticks(places, [f"{size:,}" for size in sizes] if by_size else result.training_pairs)
    points = [
        (place + 0.08 * position, estimate)
        for place, system in zip(places, result.report.systems, strict=True)
        if (estimate := system.scores[key])
    ]
    xs = [x for x, _ in points]
    axes.vlines(xs, [e.low for _, e in points], [e.high for _, e in points], color=colour)
    values, label = [e.value for _, e in points], f"score and 95% interval{suffix}"
    axes.plot(xs, values, "o-" if by_size else "o", color=colour, label=label)
    # Doing nothing has no F0.5 to speak of, but a high BLEU.
    if (baseline := result.report.baseline.scores[key]) and baseline.value:
        axes.axhline(baseline.value, color=colour, linestyle=":", label=BASELINE + suffix)
