"""Copies the release's starter model into the store, where it outlives the release."""

import hashlib
import logging
import shutil
from pathlib import Path

from sqlalchemy import select

from app.errors import ModelError, is_disk_full
from app.model.manifest import MANIFEST, read_manifest, verify_files, write_manifest
from app.store import registry
from app.store.errors import DiskFullError
from app.store.queries import count
from app.store.store import Store
from app.store.tables import Model

logger = logging.getLogger(__name__)


def adopt_starter(store: Store, starter: Path) -> None:
    """A starter takes over from an earlier starter, but never from the operator's own model."""
    manifest = read_manifest(starter)
    digest = hashlib.sha256((starter / MANIFEST).read_bytes()).hexdigest()
    with store.writing() as session:
        known = session.scalar(select(Model).where(Model.digest == digest))
        if known and (store.models_dir / known.id).is_dir():
            return
        model_id = known.id if known else manifest.name
        if known is None and session.get(Model, model_id) is not None:
            model_id += f"-{digest[:8]}"

        try:
            verify_files(starter, manifest)
        except ModelError as error:
            message = f"the starter model in {starter} cannot be used: {error}"
            if not count(session, Model):
                raise ModelError(message) from error
            logger.error("Serving the stored models, as %s", message)
            return

        copy = store.models_dir / ".starter"
        shutil.rmtree(copy, ignore_errors=True)
        try:
            _copy(starter, copy)
            write_manifest(copy, manifest.model_copy(update={"name": model_id}))
        except OSError as error:
            shutil.rmtree(copy, ignore_errors=True)
            if not is_disk_full(error):
                raise
            message = f"the disk is full: the starter model does not fit into {store.models_dir}"
            if not count(session, Model):
                raise DiskFullError(message) from error
            logger.error("Serving the stored models, as %s", message)
            return
        registry.remove_files(store, model_id)
        if known:
            copy.rename(store.models_dir / model_id)
            return

        general = session.scalar(select(Model).where(Model.active, Model.l1.is_(None)))
        model = Model(id=model_id, origin="starter", digest=digest)
        registry.add(store, session, model, copy)
        if general is None or general.origin == "starter":
            registry.make_active(session, model)


def _copy(source: Path, target: Path) -> None:
    """Not `copytree`, which hides an error's number, and keeps read-only modes."""
    target.mkdir()
    for path in source.iterdir():
        if path.is_dir():
            _copy(path, target / path.name)
        else:
            shutil.copyfile(path, target / path.name)
