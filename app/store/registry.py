"""Stored models, and which one is active for each first language."""

import shutil
from pathlib import Path

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.correction.corrector import Corrector
from app.errors import ModelError
from app.model.manifest import MANIFEST, read_manifest
from app.store.errors import ConflictError
from app.store.queries import EVERYTHING, Listing, Window, fetch, newest_first
from app.store.store import Store
from app.store.tables import Model, now


def listing(store: Store, window: Window = EVERYTHING) -> Listing[Model]:
    return newest_first(store, Model, window)


def get(store: Store, model_id: str) -> Model:
    with store.reading() as session:
        return fetch(session, Model, model_id)


def serving(session: Session, l1: str | None) -> Model:
    """The first language's active model if it has one, else the general one."""
    query = select(Model).where(Model.active, (Model.l1 == l1) | Model.l1.is_(None))
    return session.scalars(query.order_by(Model.l1.is_(None)).limit(1)).one()


def newest_starter(session: Session) -> Model:
    query = select(Model).where(Model.origin == "starter").order_by(Model.created_at.desc())
    return session.scalars(query.limit(1)).one()


def base_for(session: Session, l1: str | None) -> Model:
    """What a retrain adapts: no adapted model, so no pair counts twice or outlives its corpus."""
    base = serving(session, l1)
    if base.parent_id:
        # Only an earlier release's starter can have been deleted from under a model.
        base = session.get(Model, base.parent_id) or newest_starter(session)
    if l1 and base.l1 is None:
        return base_for(session, None)
    return newest_starter(session) if base.origin == "starter" else base


def open_model(store: Store, model_id: str, folder: Path | None = None) -> Corrector:
    """Loads a stored model, or the folder that is about to become one, and tries it out."""
    folder = folder or store.models_dir / model_id
    # Without its manifest the folder would pass for a bare Moses model, unchecked.
    if not (folder / MANIFEST).is_file():
        raise ModelError(f"the model {model_id} lacks its {MANIFEST}")
    corrector = Corrector(folder, store.settings.cache_dir / model_id)
    corrector.correct("これは本です。")
    return corrector


def add(store: Store, session: Session, model: Model, folder: Path) -> None:
    """Moves a finished folder into the registry, as part of the caller's transaction."""
    model.tokenisation = read_manifest(folder).tokenisation
    model.size_bytes = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    folder.rename(store.models_dir / model.id)
    session.add(model)
    session.flush()


def make_active(session: Session, model: Model) -> None:
    session.execute(update(Model).where(Model.active, Model.l1 == model.l1).values(active=False))
    model.active, model.activated_at = True, now()


def activate(store: Store, model_id: str) -> Model:
    """Makes a model live whatever its gate said; for an earlier one, this is a rollback."""
    open_model(store, get(store, model_id).id)
    with store.writing() as session:
        model = fetch(session, Model, model_id)
        make_active(session, model)
        return model


def deactivate(store: Store, model_id: str) -> Model:
    """Hands a first language back to the general model."""
    with store.writing() as session:
        model = fetch(session, Model, model_id)
        if model.active and model.l1 is None:
            raise ConflictError("a general model must be active: activate another one instead")
        model.active = False
        return model


def delete(store: Store, model_id: str) -> None:
    with store.writing() as session:
        model = fetch(session, Model, model_id)
        if model.active:
            raise ConflictError(f"{model.id} is active: activate another model first")
        if model is newest_starter(session):
            raise ConflictError(f"{model.id} comes with this release and cannot be deleted")
        children = session.scalars(select(Model.id).where(Model.parent_id == model.id)).all()
        if children and model.origin != "starter":
            raise ConflictError(
                f"retraining {', '.join(children)} needs {model.id}: delete those first"
            )
        session.delete(model)
    remove_files(store, model.id)


def remove_files(store: Store, model_id: str) -> None:
    for parent in (store.models_dir, store.settings.cache_dir):
        shutil.rmtree(parent / model_id, ignore_errors=True)
