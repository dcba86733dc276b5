"""Stored models, and which one is active for each first language."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from app.correction.corrector import Corrector
from app.errors import InputError, ModelError, TensakuError
from app.model import archives
from app.model.amending import amended
from app.model.fingerprints import fingerprint
from app.model.manifest import MANIFEST, read_manifest
from app.model.parts import MOSES_INI
from app.smt.moses_ini import read_ini
from app.store.errors import ConflictError
from app.store.lessons import current_choices
from app.store.queries import EVERYTHING, Listing, Window, fetch, newest_first, require_storable
from app.store.store import Store
from app.store.tables import Model, now

MAX_NAME_CHARACTERS = 200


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
    corrector = Corrector(folder, store.settings.cache_dir / _cache_name(folder))
    corrector.correct("これは本です。")
    with store.reading() as session:
        return corrector.under(current_choices(session))


def export(store: Store, model_id: str, out: IO[bytes]) -> None:
    """The archive is a whole model that answers as this one does now."""
    with store.reading() as session:
        folder = store.models_dir / fetch(session, Model, model_id).id
        choices = current_choices(session)
    with TemporaryDirectory(dir=store.jobs_dir) as scratch:
        archives.pack(amended(folder, choices, Path(scratch)), out)


def rename(store: Store, model_id: str, name: str | None) -> Model:
    require_storable(name=name)
    if name and len(name) > MAX_NAME_CHARACTERS:
        raise InputError(f"a model's name has at most {MAX_NAME_CHARACTERS} characters")
    with store.writing() as session:
        model = fetch(session, Model, model_id)
        model.name = (name or "").strip() or None
        return model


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
    prune_cache(store)


def remove_files(store: Store, model_id: str) -> None:
    shutil.rmtree(store.models_dir / model_id, ignore_errors=True)


def prune_cache(store: Store) -> None:
    """Removes the compiled tables that no stored model has."""
    needed = set()
    for folder in store.models_dir.iterdir():
        with suppress(TensakuError, OSError):
            needed.add(_cache_name(folder))
    for folder in list(store.settings.cache_dir.glob("*")):
        if folder.name not in needed:
            shutil.rmtree(folder, ignore_errors=True)


def _cache_name(folder: Path) -> str:
    """The same for models that share a phrase table."""
    checksums = read_manifest(folder).checksums
    table = read_ini(folder / MOSES_INI).phrase_table
    return f"table-{fingerprint(checksums.get(os.path.relpath(table, folder), folder.name)):016x}"
