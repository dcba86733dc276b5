"""Copies the release's starter model into the store, where it outlives the release."""

import hashlib
import logging
import shutil
from pathlib import Path

from sqlalchemy import select

from app.errors import ModelError
from app.model.manifest import MANIFEST, read_manifest, verify_files, write_manifest
from app.store import registry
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
        # Installed files can be read-only, and a copy like that could not be deleted.
        shutil.copytree(starter, copy, copy_function=shutil.copyfile)
        for folder in (copy, *copy.glob("**/")):
            folder.chmod(0o755)
        write_manifest(copy, manifest.model_copy(update={"name": model_id}))
        registry.remove_files(store, model_id)
        if known:
            copy.rename(store.models_dir / model_id)
            return

        general = session.scalar(select(Model).where(Model.active, Model.l1.is_(None)))
        model = Model(id=model_id, origin="starter", digest=digest)
        registry.add(store, session, model, copy)
        if general is None or general.origin == "starter":
            registry.make_active(session, model)
