"""Builds a model from the stored corpora, and makes it live if it passes the gate."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.errors import InputError
from app.jobs.attempt import Attempt
from app.jobs.comparison import Comparison
from app.jobs.requests import ModelResult, RetrainRequest
from app.jobs.training_set import TrainingSet
from app.store import registry
from app.store.corpora import READY
from app.store.errors import ConflictError
from app.store.queries import fetch
from app.store.store import Store
from app.store.tables import Corpus, Model, Origin
from app.training.adapting import adapt
from app.training.scratch import train_from_scratch
from app.training.settings import TrainingSettings

_TRAINING_STARTS, _HALF_TRAINED, _SCORING_STARTS = 0.05, 0.4, 0.8


def retrain(attempt: Attempt, request: RetrainRequest) -> None:
    store = attempt.store
    attempt.report("choosing the data", 0)
    with store.reading() as session:
        baseline = registry.serving(session, request.l1)
        training_set = _choose_training_set(store, session, request, baseline)
    if training_set.is_empty():
        _finish_without_training(attempt, request, training_set, baseline)
        return
    split = training_set.split(baseline)
    comparison = Comparison(attempt, baseline.id, split.examples)

    origin: Origin = "adapted" if training_set.base else "scratch"
    model_id = f"{origin}-{attempt.lease.token}"
    base = training_set.base
    build = partial(adapt, store.models_dir / base.id) if base else train_from_scratch
    settings = TrainingSettings(**request.model_dump(include=set(TrainingSettings.model_fields)))
    train = partial(build, name=model_id, settings=settings)
    folder, trial_folder = attempt.scratch / "model", attempt.scratch / "trial"
    needs_trial = split.needs_trial
    if needs_trial:
        progress = attempt.phase("trial model", _TRAINING_STARTS, _HALF_TRAINED)
        train(training_set.training_data(without=split.keys), trial_folder, progress=progress)
    start = _HALF_TRAINED if needs_trial else _TRAINING_STARTS
    data = training_set.training_data(without=() if needs_trial else split.keys)
    train(data, folder, progress=attempt.phase("training", start, _SCORING_STARTS))
    training_set.learnt.seal_into(folder)

    attempt.report("loading the new model", _SCORING_STARTS)
    candidate = registry.open_model(store, model_id, folder)
    trial_id = f"trial-{attempt.lease.token}"
    trial = registry.open_model(store, trial_id, trial_folder) if needs_trial else candidate
    gate = comparison.gate(candidate, trial, _SCORING_STARTS)

    model = Model(
        id=model_id,
        origin=origin,
        l1=request.l1,
        parent_id=base.id if base else None,
        gate=gate.model_dump(mode="json"),
        corpora=training_set.corpus_ids,
    )
    result = ModelResult(
        model_id=model_id,
        activated=request.activate and gate.passed,
        gate=gate,
        pairs=split.learnt_pairs,
        held_out=len(split.examples),
        notes=list(_notes(training_set, split.learnt_pairs, len(split.examples))),
    )
    with attempt.writing() as session:
        if base and session.get(Model, base.id) is None:
            raise ConflictError(f"{base.id} was deleted while it was being adapted")
        if result.activated and registry.serving(session, request.l1).id != baseline.id:
            result.activated = False
            result.notes.append("Another model was activated meanwhile, and that choice stands.")
        registry.add(store, session, model, folder)
        if result.activated:
            registry.make_active(session, model)
        attempt.succeed(session, result)


def _choose_training_set(
    store: Store, session: Session, request: RetrainRequest, baseline: Model
) -> TrainingSet:
    stored = list(session.scalars(select(Corpus.id).where(READY).order_by(Corpus.created_at)))
    wanted = {fetch(session, Corpus, one, READY).id for one in request.corpora or stored}
    base = None
    if request.mode == "adapt":
        base = registry.base_for(session, request.l1)
        # The active model is rebuilt from its base, and must forget nothing on the way.
        wanted.update(baseline.corpora, registry.serving(session, base.l1).corpora)
    return TrainingSet(store, [one for one in stored if one in wanted], request.l1, base)


def _finish_without_training(
    attempt: Attempt, request: RetrainRequest, training_set: TrainingSet, baseline: Model
) -> None:
    base = training_set.base
    if base and baseline.parent_id and baseline.l1 == request.l1:
        note = f"Nothing that {baseline.id} learnt is left in the corpora."
        registry.open_model(attempt.store, base.id)
        with attempt.writing() as session:
            current = registry.serving(session, request.l1)
            activated = request.activate and current.id == baseline.id
            if activated:
                current.active = False
                if base.l1 == request.l1:
                    registry.make_active(session, fetch(session, Model, base.id))
            model_id = registry.serving(session, request.l1).id
            result = ModelResult(model_id=model_id, activated=activated, gate=None, notes=[note])
            attempt.succeed(session, result)
    elif training_set.learnt and training_set.corpus_ids and baseline.l1 == request.l1:
        notes = [f"{baseline.id} has already learnt all of it.", *_notes(training_set, 0, 0)]
        result = ModelResult(model_id=baseline.id, activated=False, gate=None, notes=notes)
        with attempt.writing() as session:
            attempt.succeed(session, result)
    elif request.l1 and training_set.corpus_ids:
        raise InputError(f"the corpora hold no pairs for the first language {request.l1}")
    else:
        raise InputError("there is nothing to learn from: upload a corpus or approve feedback")


def _notes(training_set: TrainingSet, pairs: int, held_out: int) -> Iterator[str]:
    if pairs and not held_out:
        yield "Too few sentences were new to hold any out, so the guard set decided alone."
    if training_set.l1 and not any(
        line.l1 == training_set.l1 for line in training_set.lines("pair")
    ):
        yield f"No pair is marked with the first language {training_set.l1}."
    if training_set.base and set(training_set.base.corpora) - set(training_set.corpus_ids):
        yield (
            f"{training_set.base.id} was trained on a corpus that has been deleted since; "
            "only training from scratch removes that."
        )
