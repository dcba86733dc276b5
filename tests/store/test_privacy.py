import errno
import os
from pathlib import Path

import pytest

from app.cli.main import main
from app.store import feedback
from app.store.opening import open_store
from tests.support.privacy import exposed
from tests.support.teaching import COMPUTER, retrain, upload


@pytest.fixture(autouse=True)
def _open_folder(toy_settings):
    previous = os.umask(0o022)
    toy_settings.home.mkdir()
    yield
    os.umask(previous)


def refuse(*_):
    raise PermissionError(errno.EPERM, "Operation not permitted")


@pytest.mark.parametrize("name", [None, "named.db"])
def test_all_is_private_from_its_creation(toy_settings, toy_starter, monkeypatch, name):
    home = toy_settings.home
    settings = toy_settings.model_copy(update={"database_url": name and f"sqlite:///{home / name}"})
    monkeypatch.setattr(Path, "chmod", refuse)  # Whatever needs tightening was open for a moment.
    with open_store(settings, toy_starter) as store:
        feedback.submit(store, kind="corrected", text="駅を行く。", corrected="駅に行く。")
        if name is None:
            upload(store, COMPUTER.pairs(10))
            retrain(store)
        assert (home / f"{name or 'tensaku.db'}-wal").exists()
        assert exposed(home) == set()
    assert home.stat().st_mode & 0o777 == 0o755


def test_open_files_are_tightened_where_that_is_permitted(toy_store, toy_starter, monkeypatch):
    home = toy_store.settings.home
    for path in home.iterdir():
        path.chmod(0o755)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "chmod", refuse)
        open_store(toy_store.settings, toy_starter).close()
    assert {"tensaku.db-wal", "tensaku.db-shm", "jobs"} < exposed(home)
    open_store(toy_store.settings, toy_starter).close()
    assert exposed(home) == set()


def test_an_exported_model_is_private(toy_store, monkeypatch):
    home = toy_store.settings.home
    monkeypatch.setenv("TENSAKU_HOME", str(home))
    assert main(["models", "export", "toy-1", str(home / "model.tar.gz")]) == 0
    assert exposed(home) == set()
