"""Scores a job's new model beside the active one."""

from collections.abc import Sequence

from app.corpus.examples import Example, read_examples
from app.correction.corrector import Corrector
from app.evaluation.gate import Figures, Gate, Scores, decide, measure
from app.jobs.attempt import Attempt
from app.store.registry import open_model


class Comparison:
    """Made before the new model is, so that a missing guard set is not found out an hour late."""

    def __init__(self, attempt: Attempt, baseline_id: str, held_out: Sequence[Example]) -> None:
        self._attempt = attempt
        self._baseline_id = baseline_id
        self._held_out = held_out
        self._guard = read_examples(attempt.store.settings.guard_set)

    def gate(self, candidate: Corrector, unseen_by: Corrector, start: float) -> Gate:
        """`unseen_by` is the candidate as it is without the held-out pairs."""
        baseline = open_model(self._attempt.store, self._baseline_id)
        runs = [
            ("the new model on held-out pairs", unseen_by, self._held_out),
            ("the new model on the guard set", candidate, self._guard),
            ("the active model on held-out pairs", baseline, self._held_out),
            ("the active model on the guard set", baseline, self._guard),
        ]
        width = (0.99 - start) / len(runs)
        figures = [self._measure(*run, start + i * width, width) for i, run in enumerate(runs)]
        return decide(
            self._attempt.store.settings,
            Scores(held_out=figures[0], guard=figures[1]),
            Scores(held_out=figures[2], guard=figures[3]),
            self._baseline_id,
        )

    def _measure(
        self, what: str, model: Corrector, examples: Sequence[Example], start: float, width: float
    ) -> Figures | None:
        stage = f"scoring {what}"
        return measure(
            model, examples, lambda done: self._attempt.report(stage, start + width * done)
        )
