"""Prepares the store at a start: its folders, its schema and the release's starter."""

import fcntl
from contextlib import ExitStack
from pathlib import Path

from app.resources import STARTER_MODEL
from app.settings import Settings
from app.store import backlog
from app.store.errors import DiskFullError
from app.store.privacy import make_private_folder
from app.store.reserve import keep_reserve, spend_reserve
from app.store.schema import migrate
from app.store.starter import adopt_starter
from app.store.store import Store


def has_store(settings: Settings) -> bool:
    with Store(settings) as store:
        return store.models_dir.is_dir()


def open_store(settings: Settings, starter: Path = STARTER_MODEL) -> Store:
    with ExitStack() as on_failure:
        store = on_failure.enter_context(Store(settings))
        # A folder that exists is the operator's, and keeps its mode.
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        for folder in (store.models_dir, store.jobs_dir, settings.cache_dir):
            make_private_folder(folder)
        # Turning on SQLite's WAL mode fails, and does not wait, when another process is at it.
        with (settings.home / "start.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            try:
                _prepare(store, starter)
            except DiskFullError:
                if not spend_reserve(settings.home):
                    raise
                _prepare(store, starter)
            if store.engine.dialect.name == "sqlite":
                keep_reserve(settings.home)
        on_failure.pop_all()
    return store


def _prepare(store: Store, starter: Path) -> None:
    store.prepare()
    with store.writing() as session:
        migrate(session.connection())
        backlog.reconcile(session)
    adopt_starter(store, starter)
