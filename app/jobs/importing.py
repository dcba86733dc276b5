"""Adds an uploaded model to the registry, scored but not active."""

from collections.abc import Iterator

from pydantic import BaseModel, ValidationError
from sqlalchemy.orm import Session

from app.errors import ModelError
from app.jobs.attempt import Attempt
from app.jobs.comparison import Comparison
from app.jobs.notes import Note
from app.jobs.requests import UPLOAD, Id, ImportRequest, ModelResult
from app.model import archives
from app.model.importing import assemble
from app.model.manifest import MANIFEST, Manifest
from app.store import registry
from app.store.queries import scrubbed
from app.store.tables import Corpus, Model, Withdrawal
from app.store.withdrawals import holds_deleted_text

_LOADING_STARTS, _SCORING_STARTS = 0.2, 0.4


class _Learnt(BaseModel):
    """As a retrain writes it into the manifest's `data`."""

    corpora: list[Id] = []
    base_corpora: list[Id] = []


def import_model(attempt: Attempt, request: ImportRequest) -> None:
    store = attempt.store
    model_id = f"imported-{attempt.lease.token}"
    unpacked, folder = attempt.scratch / "archive", attempt.scratch / "model"
    attempt.report("unpacking", 0)
    archives.unpack(attempt.uploads / UPLOAD, unpacked, store.settings.max_unpacked_bytes)
    assemble(unpacked, folder, model_id, request.tokenisation)

    attempt.report("loading the new model", _LOADING_STARTS)
    candidate = registry.open_model(store, model_id, folder)
    with store.reading() as session:
        baseline_id = registry.serving(session, request.l1).id
    comparison = Comparison(attempt)
    outcome = comparison.run(registry.open_model(store, baseline_id), candidate, _SCORING_STARTS)
    gate = comparison.gate(outcome, baseline_id)

    model = Model(id=model_id, origin="imported", l1=request.l1, gate=gate.model_dump(mode="json"))
    with attempt.writing() as session:
        _restore_record(session, model, candidate.manifest)
        registry.add(store, session, model, folder)
        result = ModelResult(
            model_id=model_id,
            activated=False,
            gate=gate,
            corpora=model.corpora,
            report=outcome.report,
        )
        result.add(*_notes(session, model))
        attempt.succeed(session, result)


def _restore_record(session: Session, model: Model, manifest: Manifest) -> None:
    """If its base and its corpora are this installation's, a retrain can build it anew."""
    try:
        learnt = _Learnt.model_validate(manifest.data)
    except ValidationError as error:
        raise ModelError(f"{MANIFEST} is damaged: its corpora are no list of ids") from error
    own, inherited = (list(map(scrubbed, ids)) for ids in (learnt.corpora, learnt.base_corpora))
    base = session.get(Model, scrubbed(manifest.parent)) if manifest.parent else None
    if base and not base.parent_id and own and all(_is_known(session, one) for one in own):
        model.parent_id, model.corpora = base.id, own
    else:
        model.corpora = list(dict.fromkeys(inherited + own))


def _is_known(session: Session, corpus_id: str) -> bool:
    return bool(session.get(Corpus, corpus_id) or session.get(Withdrawal, corpus_id))


def _notes(session: Session, model: Model) -> Iterator[Note]:
    if foreign := sum(not _is_known(session, one) for one in model.corpora):
        yield Note.of("foreign_uploads" if foreign > 1 else "foreign_upload", count=f"{foreign:,}")
    if holds_deleted_text(session, model):
        yield Note.of("holds_deleted" if model.parent_id else "holds_deleted_for_good")
