"""Scores two models side by side: for the gate, or because an admin asks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from app.corpus.examples import Example, as_examples, read_examples
from app.correction.corrector import Corrector
from app.evaluation.comparing import SideBySide, side_by_side
from app.evaluation.gate import Gate, Scores, decide
from app.jobs.attempt import Attempt
from app.jobs.reports import Report
from app.jobs.requests import CompareRequest, CompareResult
from app.model.choices import LessonChoice
from app.store import corpora
from app.store.errors import ConflictError
from app.store.registry import open_model
from app.store.tables import now
from app.store.withdrawals import withdrawn_since
from app.training.holdout import sample

_COMPARED_SENTENCES = 500


class Outcome(NamedTuple):
    baseline: Scores
    candidate: Scores
    report: Report


class Comparison:
    """Made before the new model is, so that a missing guard set is not found out an hour late."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.guard = read_examples(attempt.store.settings.guard_set)

    def run(
        self,
        baseline: Corrector,
        candidate: Corrector,
        start: float,
        *,
        held_out: Sequence[Example] = (),
        trial: Corrector | None = None,
        taught: Sequence[Example] = (),
    ) -> Outcome:
        """`trial` is the candidate without `held_out`. `taught` is shown, and not scored."""
        unseen_by = trial or candidate
        runs = [
            ("your sentences", baseline.without_answers(), unseen_by.without_answers(), held_out),
            ("the guard set", _unstyled(baseline), _unstyled(candidate), self.guard),
            ("taught sentences", baseline, candidate, taught),
        ]
        tried, results = sum(len(run[-1]) for run in runs), []
        for what, before, after, examples in runs:
            width = (0.99 - start) * len(examples) / tried
            results.append(self._score(what, before, after, examples, start, width))
            start += width
        own, guard, _ = results
        return Outcome(
            Scores(held_out=own.baseline, guard=guard.baseline),
            Scores(held_out=own.candidate, guard=guard.candidate),
            Report.of_differences(results, tried, baseline.name),
        )

    def gate(self, outcome: Outcome, baseline_id: str) -> Gate:
        settings = self._attempt.store.settings
        return decide(settings, outcome.candidate, outcome.baseline, baseline_id)

    def _score(
        self,
        what: str,
        baseline: Corrector,
        candidate: Corrector,
        examples: Sequence[Example],
        start: float,
        width: float,
    ) -> SideBySide:
        def report(done: float) -> None:
            self._attempt.report(f"trying both models: {what}", start + width * done)

        return side_by_side(baseline, candidate, examples, report)


def compare(attempt: Attempt, request: CompareRequest) -> None:
    store, started, comparison = attempt.store, now(), Comparison(attempt)
    attempt.report("loading the models", 0)
    baseline, candidate = (open_model(store, one) for one in (request.baseline, request.candidate))
    quoted = [request.corpus] if request.corpus else []
    pairs = (pair for corpus_id in quoted for pair in corpora.pairs(store, corpus_id))
    examples = as_examples(pair[:2] for pair in sample(pairs, _COMPARED_SENTENCES, seed=0))
    outcome = comparison.run(baseline, candidate, 0.1, held_out=examples)
    result = CompareResult(
        baseline_id=baseline.name,
        candidate_id=candidate.name,
        corpora=quoted,
        trends=comparison.gate(outcome, baseline.name).trends,
        **outcome._asdict(),
    )
    with attempt.writing() as session:
        if withdrawn_since(session, quoted, started):
            raise ConflictError("text of the corpus was deleted meanwhile: compare them again")
        attempt.succeed(session, result)


def _unstyled(corrector: Corrector) -> Corrector:
    """Without its house spellings: the guard set does not follow them, and that is no harm."""
    spellings = (lesson for lesson in corrector.lessons if lesson.is_spelling)
    off = {lesson.id: LessonChoice(enabled=False) for lesson in spellings}
    choices = corrector.choices
    return corrector.under(replace(choices, lessons={**choices.lessons, **off}))
