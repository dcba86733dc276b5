"""The models that a server process answers with, kept in step with the registry."""

import logging
import threading
import time
from contextlib import suppress
from datetime import datetime
from typing import Self

from sqlalchemy import select

from app.correction.corrector import Corrector
from app.errors import ModelError, TensakuError
from app.model.choices import NO_CHOICES, Choices
from app.store.errors import UnavailableError
from app.store.lessons import current_choices, stamp_of_choices
from app.store.registry import get, open_model
from app.store.store import Store
from app.store.tables import Model
from app.text.languages import normalise_language

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 30
_TRIAL_SECONDS = 600


class LiveModels:
    """A model is loaded beside the old one and then swapped in, so no request waits or fails."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._correctors: dict[str | None, Corrector] = {}
        self._choices: tuple[object, Choices] = None, NO_CHOICES
        self._swapping = threading.Lock()
        self._on_trial: tuple[Corrector, float] | None = None
        self._loading_for_trial = threading.Lock()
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
        self._swap_in(correctors)
        if (trial := self._on_trial) and time.monotonic() - trial[1] > _TRIAL_SECONDS:
            self._on_trial = None

    def follow_choices(self) -> None:
        """Makes a deletion or an admin's choice hold in this process now, not at the next poll."""
        # What the caller changed is committed, and must not be reported as failed.
        with suppress(UnavailableError):
            self._swap_in(None)

    def on_trial(self, model_id: str) -> Corrector:
        """Any stored model. One that is not live stays loaded while it is being tried."""
        model_id = get(self._store, model_id).id
        if live := [each for each in self._correctors.values() if each.name == model_id]:
            return live[0]
        with self._loading_for_trial:
            corrector, _ = self._on_trial or (None, 0)
            if corrector is None or corrector.name != model_id:
                corrector = open_model(self._store, model_id)
            corrector = corrector.under(self._choices[1])
            self._on_trial = corrector, time.monotonic()
            return corrector

    def _swap_in(self, correctors: dict[str | None, Corrector] | None) -> None:
        with self._swapping, self._store.reading() as session:
            if (stamp := stamp_of_choices(session)) != self._choices[0]:
                self._choices = stamp, current_choices(session)
            chosen = self._correctors if correctors is None else correctors
            self._correctors = {l1: each.under(self._choices[1]) for l1, each in chosen.items()}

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
