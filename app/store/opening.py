"""Prepares the store at a start: its folders, its schema and the release's starter."""

import fcntl
from contextlib import ExitStack
from pathlib import Path

from app.resources import STARTER_MODEL
from app.settings import Settings
from app.store.schema import migrate
from app.store.starter import adopt_starter
from app.store.store import Store


def has_store(settings: Settings) -> bool:
    with Store(settings) as store:
        return store.models_dir.is_dir()


def open_store(settings: Settings, starter: Path = STARTER_MODEL) -> Store:
    with ExitStack() as on_failure:
        store = on_failure.enter_context(Store(settings))
        # The folder holds learners' writing.
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        store.models_dir.mkdir(exist_ok=True)
        store.jobs_dir.mkdir(exist_ok=True)
        # Turning on SQLite's WAL mode fails, and does not wait, when another process is at it.
        with (settings.home / "start.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            with store.writing() as session:
                migrate(session.connection())
            adopt_starter(store, starter)
        on_failure.pop_all()
    return store
