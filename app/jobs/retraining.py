"""Builds a model from the stored corpora, and makes it live if it passes the gate."""

import shutil
from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.errors import InputError
from app.jobs.attempt import Attempt
from app.jobs.building import Builder, Built
from app.jobs.notes import Note
from app.jobs.reporting import with_learning
from app.jobs.reports import Report
from app.jobs.requests import ModelResult, RetrainRequest
from app.jobs.training_set import TrainingSet
from app.model.answers import Tally
from app.store import registry
from app.store.corpora import READY
from app.store.errors import ConflictError, NotFoundError
from app.store.queries import fetch
from app.store.tables import Corpus, Model, Origin, now
from app.store.withdrawals import holds_deleted_text, withdrawn_since

_MOST_STARTS = 3


class _TextDeletedError(Exception):
    """Some of what is being learnt, or of what the baseline learnt, has been deleted."""


def retrain(attempt: Attempt, request: RetrainRequest) -> None:
    for _ in range(_MOST_STARTS):
        retraining = _Retraining(attempt, request)
        try:
            retraining.run()
            return
        except (_TextDeletedError, NotFoundError):
            with attempt.store.reading() as session:
                if not retraining.is_outdated(session):
                    raise
        shutil.rmtree(attempt.scratch)
        attempt.scratch.mkdir()
    raise ConflictError("text was deleted again and again while it was being learnt: retrain anew")


class _Retraining:
    def __init__(self, attempt: Attempt, request: RetrainRequest) -> None:
        self._attempt, self._request, self._started = attempt, request, now()
        attempt.report("choosing the data", 0)
        with attempt.store.reading() as session:
            self._serving = registry.serving(session, request.l1)
            self._baseline = self._choose_baseline(session)
            self._was_clean = not holds_deleted_text(session, self._baseline)
            self._training_set = self._choose_training_set(session)

    def run(self) -> None:
        builder = Builder(self._attempt, self._request, self._training_set)
        if not self._training_set.is_empty():
            builder.hold_back_swapped()
        if self._training_set.is_empty():
            self._finish_without_training()
            return
        base = self._training_set.base
        origin: Origin = "adapted" if base else "scratch"
        model = Model(
            id=f"{origin}-{self._attempt.lease.token}",
            name=self._request.name,
            origin=origin,
            l1=self._request.l1,
            parent_id=base.id if base else None,
            corpora=self._training_set.corpus_ids,
        )
        self._finish(model, builder.build(model.id, self._baseline))

    def is_outdated(self, session: Session) -> bool:
        if self._was_clean and holds_deleted_text(session, self._baseline):
            return True
        return withdrawn_since(session, self._training_set.corpus_ids, self._started)

    @property
    def _must_step_down(self) -> bool:
        return self._baseline.id != self._serving.id and self._serving.l1 == self._request.l1

    def _choose_baseline(self, session: Session) -> Model:
        """What serves if the new model is refused. Deleted text must not be its advantage."""
        if not holds_deleted_text(session, self._serving):
            return self._serving
        base = registry.base_for(session, self._request.l1)
        if self._request.mode == "scratch" and holds_deleted_text(session, base):
            return registry.newest_starter(session)
        return base

    def _choose_training_set(self, session: Session) -> TrainingSet:
        request = self._request
        stored = list(session.scalars(select(Corpus.id).where(READY).order_by(Corpus.created_at)))
        wanted = {fetch(session, Corpus, one, READY).id for one in request.corpora or stored}
        base = registry.base_for(session, request.l1) if request.mode == "adapt" else None
        if base and not request.exactly:
            # The active model is rebuilt from its base, and must forget nothing on the way.
            wanted.update(self._serving.corpora, registry.serving(session, base.l1).corpora)
        chosen = [one for one in stored if one in wanted]
        return TrainingSet(self._attempt.store, chosen, request.l1, base)

    def _finish(self, model: Model, built: Built) -> None:
        store, (folder, gate, report, split) = self._attempt.store, built
        model.gate = gate.model_dump(mode="json")
        result = ModelResult(
            model_id=model.id,
            activated=False,
            gate=gate,
            pairs=split.learnt_pairs,
            held_out=len(split.examples),
            report=report,
        )
        if split.learnt_pairs and not split.examples:
            result.add(Note.of("none_held_out"))
        if not gate.passed:
            report.summary.append(f"It is worse than {gate.baseline_id}, so it did not go live.")
        with self._attempt.writing() as session:
            if model.parent_id and session.get(Model, model.parent_id) is None:
                raise ConflictError(f"{model.parent_id} was deleted while it was being adapted")
            if self.is_outdated(session):
                raise _TextDeletedError
            registry.add(store, session, model, folder)
            if gate.passed:
                result.activated = self._hand_over(session, model, result)
            elif self._must_step_down and self._hand_over(session, self._baseline, result):
                successor = registry.serving(session, self._request.l1)
                result.add(Note.of("stepped_down", model=self._serving.id, successor=successor.id))
            self._succeed(session, result)

    def _finish_without_training(self) -> None:
        training_set, serving, l1 = self._training_set, self._serving, self._request.l1
        result = ModelResult(model_id=serving.id, activated=False, gate=None)
        report = with_learning(Report(summary=[]), None, training_set.held_back(), Tally(0, 0))
        successor = None
        if report.swapped:
            result.report = report
            result.add(Note.of("nothing_else_new"))
        if self._must_step_down:
            successor = self._baseline
            result.add(Note.of("nothing_left", model=serving.id))
        elif report.swapped:
            pass
        elif training_set.base and serving.parent_id and serving.l1 == l1:
            successor = training_set.base
            result.add(Note.of("nothing_new", model=successor.id))
        elif training_set.learnt and training_set.corpus_ids and serving.l1 == l1:
            result.add(Note.of("already_learnt", model=serving.id))
        elif l1 and training_set.corpus_ids:
            raise InputError(f"the corpora hold no pairs for the first language {l1}")
        else:
            raise InputError("there is nothing to learn from: upload a corpus or approve feedback")
        if successor:
            registry.open_model(self._attempt.store, successor.id)
        with self._attempt.writing() as session:
            if self.is_outdated(session):
                raise _TextDeletedError
            result.activated = bool(successor and self._hand_over(session, successor, result))
            result.model_id = registry.serving(session, l1).id
            self._succeed(session, result)

    def _hand_over(self, session: Session, successor: Model, result: ModelResult) -> bool:
        """If the successor is a general model, a first language goes back to the active one."""
        if not self._request.activate:
            return False
        current = registry.serving(session, self._request.l1)
        if current.id != self._serving.id:
            result.add(Note.of("overtaken"))
            return False
        if successor.l1 == self._request.l1:
            registry.make_active(session, fetch(session, Model, successor.id))
        else:
            current.active = False
        return True

    def _succeed(self, session: Session, result: ModelResult) -> None:
        result.corpora = self._training_set.corpus_ids
        result.add(*self._notes(session))
        self._attempt.succeed(session, result)

    def _notes(self, session: Session) -> Iterator[Note]:
        training_set, l1 = self._training_set, self._request.l1
        if l1 and not training_set.has_pairs_of_its_language:
            yield Note.of("no_pair_of_language", l1=l1)
        if training_set.base and holds_deleted_text(session, training_set.base):
            yield Note.of("base_holds_deleted", model=training_set.base.id)
        for model in session.scalars(
            select(Model).where(Model.active, Model.l1.is_distinct_from(l1))
        ).all():
            if not holds_deleted_text(session, model):
                continue
            if model.l1:
                yield Note.of("language_holds_deleted", model=model.id, l1=model.l1)
            else:
                yield Note.of("general_holds_deleted", model=model.id)
