"""Adds an uploaded model to the registry, scored but not active."""

from app.jobs.attempt import Attempt
from app.jobs.comparison import Comparison
from app.jobs.requests import UPLOAD, ImportRequest, ModelResult
from app.model import archives
from app.model.importing import assemble
from app.store import registry
from app.store.tables import Model

_LOADING_STARTS, _SCORING_STARTS = 0.2, 0.4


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
        baseline = registry.serving(session, request.l1)
    gate = Comparison(attempt, baseline.id, held_out=()).gate(candidate, candidate, _SCORING_STARTS)

    model = Model(id=model_id, origin="imported", l1=request.l1, gate=gate.model_dump(mode="json"))
    with attempt.writing() as session:
        registry.add(store, session, model, folder)
        attempt.succeed(session, ModelResult(model_id=model_id, activated=False, gate=gate))
