"""Revises sentences round by round, with the parts of a model that serve one effort."""

from collections.abc import Collection, Iterator, Sequence

from app.correction.candidates import Candidate
from app.correction.doubts import doubts
from app.correction.filtering import faithful
from app.correction.lessons import Lessons, put_teachers_first
from app.correction.proposing.best_path import best_path
from app.correction.proposing.rules import by_rules
from app.correction.proposing.search import search
from app.correction.readings import Readings
from app.correction.scoring.judge import Judge
from app.correction.selection import Revision
from app.correction.vetoes import Vetoes
from app.grammar.kind import Trait
from app.japanese.analysis import Analysis
from app.model.loading import LoadedModel
from app.model.manifest import Effort
from app.pacing import paced

MAX_EDITS_A_SENTENCE = 8
# Over all rounds. Learners' sentences stay below it; nonsense would take several times as many.
MAX_CANDIDATES_A_SENTENCE = 200


class Reviser:
    def __init__(self, model: LoadedModel, effort: Effort, lessons: Lessons) -> None:
        self._model = model.at(effort)
        self._judge = Judge(self._model) if self._model.trees else None
        self._lessons = lessons
        self._vetoes = Vetoes(model.lessons.vetoes)
        self._min_hint_confidence = model.manifest.min_hint_confidence.get(effort)

    def revise(
        self, revisions: Sequence[Revision], min_confidence: float, may_change: Collection[Trait]
    ) -> None:
        readings = Readings(self._model)
        while revisions:
            revisions = self._round(revisions, min_confidence, may_change, readings)
            readings.keep_only([each.text for each in revisions])

    def _round(
        self,
        revisions: Sequence[Revision],
        min_confidence: float,
        may_change: Collection[Trait],
        readings: Readings,
    ) -> list[Revision]:
        """Proposes, filters, scores and selects. Returns the sentences that need another round."""
        sentences = [Analysis(revision.text) for revision in revisions]
        candidates = [
            faithful(parsed, proposed, may_change)
            for parsed, proposed in zip(sentences, self._propose(sentences, readings), strict=True)
        ]
        if self._judge:
            self._judge.score(sentences, candidates, readings)
        unfinished = []
        for revision, parsed, own in paced(zip(revisions, sentences, candidates, strict=True)):
            revision.considered += len(own)
            put_teachers_first(parsed.text, own)
            # A judged fix may make a rival needless, or show a neighbouring error. A best path's
            # fixes were chosen together.
            most = 1 if self._judge else len(own)
            if revision.select(self._vetoes.review(parsed, own), min_confidence, most):
                unfinished.append(revision)
            else:
                self._hint(revision, parsed, own, readings)
        return [
            each
            for each in unfinished
            if self._judge
            and len(each.accepted) < MAX_EDITS_A_SENTENCE
            and each.considered < MAX_CANDIDATES_A_SENTENCE
        ]

    def _propose(
        self, sentences: Sequence[Analysis], readings: Readings
    ) -> Iterator[list[Candidate]]:
        model = self._model
        if self._judge:
            found = search(model, sentences, readings)
        else:
            found = [best_path(model, parsed.text) for parsed in paced(sentences)]
        for parsed, own in paced(zip(sentences, found, strict=True)):
            taught = self._lessons.propose(parsed, readings.context(parsed.text))
            own = self._lessons.without_switched_off(parsed, own)
            yield [*own, *by_rules(model, parsed), *taught]

    def _hint(
        self, revision: Revision, parsed: Analysis, left: Sequence[Candidate], readings: Readings
    ) -> None:
        faulty = readings.faulty(parsed.text)
        if self._min_hint_confidence and faulty is not None:
            found = doubts(parsed, faulty, left, self._min_hint_confidence)
            revision.doubt(d for d in found if not self._vetoes.covers(parsed, d.span))
