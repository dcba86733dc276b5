"""The models that a server process answers with, kept in step with the registry."""

import logging
import threading
import time
from datetime import datetime
from typing import Self

from sqlalchemy import select

from app.corpus.languages import normalise_language
from app.correction.corrector import Corrector
from app.errors import ModelError, TensakuError
from app.store.errors import UnavailableError
from app.store.registry import open_model
from app.store.store import Store
from app.store.tables import Model

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 30


class LiveModels:
    """A model is loaded beside the old one and then swapped in, so no request waits or fails."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._correctors: dict[str | None, Corrector] = {}
        self._retry_at: dict[tuple[str, datetime | None], float] = {}
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="live-models", daemon=True)

    def __enter__(self) -> Self:
        self.refresh()
        if None not in self._correctors:
            self._correctors = {**self._correctors, None: self._last_sound_model()}
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._watcher.join()

    def corrector(self, l1: str | None = None) -> Corrector:
        correctors = self._correctors
        language = normalise_language(l1) if l1 and len(correctors) > 1 else None
        return correctors.get(language, correctors[None])

    def names(self) -> dict[str | None, str]:
        return {l1: corrector.name for l1, corrector in self._correctors.items()}

    def refresh(self) -> None:
        with self._store.reading() as session:
            active = session.scalars(select(Model).where(Model.active)).all()
        correctors = {}
        for model in active:
            corrector = self._correctors.get(model.l1)
            if corrector is None or corrector.name != model.id:
                corrector = self._load(model) or corrector
            if corrector:
                correctors[model.l1] = corrector
        self._correctors = correctors

    def _load(self, model: Model) -> Corrector | None:
        activation = model.id, model.activated_at
        if time.monotonic() < self._retry_at.get(activation, 0):
            return None
        try:
            corrector = open_model(self._store, model.id)
        except (TensakuError, OSError) as error:
            logger.error("The model %s is refused: %s", model.id, error)
            self._retry_at[activation] = time.monotonic() + _RETRY_SECONDS
            return None
        logger.info("Loaded the model %s", model.id)
        return corrector

    def _last_sound_model(self) -> Corrector:
        """For a process that starts while the active model is damaged."""
        earlier = select(Model).where(
            Model.l1.is_(None), Model.activated_at.is_not(None) | (Model.origin == "starter")
        )
        with self._store.reading() as session:
            models = session.scalars(earlier.order_by(Model.activated_at.desc().nulls_last())).all()
        for model in models:
            if corrector := self._load(model):
                return corrector
        raise ModelError(
            f"no model in {self._store.models_dir} can be loaded: remove the starter's folder "
            "there, and it is restored at the next start"
        )

    def _watch(self) -> None:
        while not self._stopping.wait(self._store.settings.model_poll_seconds):
            try:
                self.refresh()
            except UnavailableError:
                continue  # Already logged, and correcting needs no database.
            except Exception:
                logger.exception("Could not refresh the models")
