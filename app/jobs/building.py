"""Trains a retrain's model, and scores it beside the model that it has to match."""

from collections.abc import Collection
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from app.evaluation.gate import Gate
from app.jobs.attempt import Attempt
from app.jobs.comparison import Comparison
from app.jobs.remembering import remember
from app.jobs.reporting import with_learning
from app.jobs.reports import Report
from app.jobs.requests import RetrainRequest
from app.jobs.training_set import Split, TrainingSet
from app.store import registry
from app.store.tables import Model
from app.training.adapting import Adapter
from app.training.progress import Progress
from app.training.scratch import train_from_scratch
from app.training.settings import TrainingSettings
from app.training.teaching.syllabus import Syllabus

_TRAINING_STARTS, _HALF_TRAINED, _TRAINED, _SCORING_STARTS = 0.1, 0.4, 0.65, 0.7


class Built(NamedTuple):
    folder: Path
    gate: Gate
    report: Report
    split: Split


class Builder:
    def __init__(
        self, attempt: Attempt, request: RetrainRequest, training_set: TrainingSet
    ) -> None:
        self._attempt, self._training_set = attempt, training_set
        self._settings = TrainingSettings(
            **request.model_dump(include=set(TrainingSettings.model_fields))
        )
        self._comparison = Comparison(attempt)
        self._open = cache(partial(registry.open_model, attempt.store))

    def hold_back_swapped(self) -> None:
        """The starter judges, since an operator's own model may have learnt the swapped pairs."""
        with self._attempt.store.reading() as session:
            starter = registry.newest_starter(session)
        progress = self._attempt.phase("checking the pairs", 0, _TRAINING_STARTS)
        self._training_set.hold_back_swapped(self._open(starter.id).model, progress)

    def build(self, model_id: str, baseline: Model) -> Built:
        attempt, training_set = self._attempt, self._training_set
        split = training_set.split(baseline)
        folder, trial_folder = attempt.scratch / "model", attempt.scratch / "trial"
        syllabus = self._train(model_id, split, folder, trial_folder)
        base = self._open(training_set.base.id) if training_set.base else None
        progress = attempt.phase("training", _TRAINED, _SCORING_STARTS)
        misleading = syllabus.misleading if syllabus else ()
        answers = remember(training_set, misleading, base, folder, progress)
        training_set.learnt.seal_into(folder)

        attempt.report("loading the new model", _SCORING_STARTS)
        outcome = self._comparison.run(
            self._open(baseline.id),
            self._open(model_id, folder),
            _SCORING_STARTS,
            held_out=split.examples,
            trial=self._open(model_id, trial_folder) if split.needs_trial else None,
            taught=split.taught,
        )
        report = with_learning(outcome.report, syllabus, training_set.held_back(), answers)
        return Built(folder, self._comparison.gate(outcome, baseline.id), report, split)

    def _train(self, name: str, split: Split, folder: Path, trial_folder: Path) -> Syllabus | None:
        attempt, adapter = self._attempt, self._adapter()

        def train(without: Collection[int], out: Path, progress: Progress) -> Syllabus | None:
            data, settings = self._training_set.training_data(without), self._settings
            if adapter:
                return adapter.adapt(data, out, name=name, settings=settings, progress=progress)
            train_from_scratch(data, out, name=name, settings=settings, progress=progress)
            return None

        if not split.needs_trial:
            return train(split.keys, folder, attempt.phase("training", _TRAINING_STARTS, _TRAINED))
        progress = attempt.phase("trial model", _TRAINING_STARTS, _HALF_TRAINED)
        train(split.keys, trial_folder, progress)
        return train((), folder, attempt.phase("training", _HALF_TRAINED, _TRAINED))

    def _adapter(self) -> Adapter | None:
        if (base := self._training_set.base) is None:
            return None
        folder = self._attempt.store.models_dir / base.id
        return Adapter(folder, self._open(base.id), self._comparison.guard)
