"""Runs the rounds of an experiment, and writes its table, figures and plot."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from app.evaluation.scoring import Scoring, evaluate
from app.experiments.lab import Lab
from app.experiments.plans import Round
from app.experiments.plots import plot
from app.experiments.results import Result, RoundResult, markdown
from app.training.data import TrainingCorpus
from app.training.holdout import sample
from app.training.progress import Progress, track
from app.training.recipe import TuningRecipe

_N_BEST = 100


def run_experiment(
    name: str,
    rounds: Mapping[str, Round],
    folder: Path,
    *,
    native: Iterable[str],
    native_size: int,
    iterations: int,
    seed: int,
    progress: Progress,
) -> Result:
    """`rounds` are keyed by their test language, which is empty if they have none."""
    splits = [each.split for each in rounds.values()]
    held_out = set[str]().union(*(split.held_out for split in splits))
    unseen = (text for text in track(native, "sampling", progress) if text not in held_out)
    drawn = sample(unseen, native_size, seed)
    tuning = TuningRecipe(
        metric="bleu",
        pairs=len(splits[0].tuning),
        native_sentences=0,
        iterations=iterations,
        n_best=_N_BEST,
    )
    # The other experiments' models are all C5, on less than the whole corpus.
    models = folder / "models" if name == "tokenisation" else None
    with TemporaryDirectory(dir=folder) as scratch:
        lab = Lab(
            TrainingCorpus(splits[0].training, lambda: drawn), Path(scratch), tuning, seed, progress
        )
        results = [_run_round(lab, language, each, models) for language, each in rounds.items()]
    result = Result(experiment=name, native_sentences=len(drawn), rounds=results)
    (folder / "results.md").write_text(markdown(result), encoding="utf-8")
    (folder / "results.json").write_text(result.model_dump_json(indent=2) + "\n", encoding="utf-8")
    plot(result, folder / "plot.png")
    return result


def _run_round(lab: Lab, language: str, round_: Round, models: Path | None) -> RoundResult:
    data, trials = round_
    outputs = {
        system.name: lab.run(system, pairs, data.tuning, data.test, models and models / system.name)
        for system, pairs in trials
    }
    return RoundResult(
        test_language=language or None,
        tuning_sentences=len(data.tuning),
        training_pairs={system.name: len(pairs) for system, pairs in trials},
        report=evaluate(data.test, outputs, Scoring(seed=lab.seed)),
    )
