import shutil

import pytest

from app.errors import ModelError
from app.model.manifest import read_manifest, write_manifest
from app.store import registry
from app.store.errors import ConflictError
from app.store.opening import open_store
from tests.support.teaching import COMPUTER, damage, knows, retrain, serving, upload


@pytest.fixture
def adapted(toy_store):
    upload(toy_store, COMPUTER.pairs(10))
    return retrain(toy_store)["model_id"]


def release(starter, folder, name):
    shutil.copytree(starter, folder)
    changes = {"name": name, "data": {"release": folder.name}}
    write_manifest(folder, read_manifest(folder).model_copy(update=changes))
    return folder


def test_rollback_and_deletion(toy_store, adapted):
    with pytest.raises(ConflictError, match="is active"):
        registry.delete(toy_store, adapted)
    with pytest.raises(ConflictError, match="general model must be active"):
        registry.deactivate(toy_store, adapted)
    with pytest.raises(ConflictError, match="comes with this release"):
        registry.delete(toy_store, "toy-1")
    for _ in range(2):
        registry.activate(toy_store, "toy-1")
        assert serving(toy_store) == "toy-1"
    registry.delete(toy_store, adapted)
    assert not list(toy_store.settings.home.glob(f"*/{adapted}"))


def test_a_damaged_model_cannot_be_activated(toy_store, adapted):
    damage(toy_store, "toy-1")
    with pytest.raises(ModelError, match="damaged"):
        registry.activate(toy_store, "toy-1")
    (toy_store.models_dir / "toy-1" / "manifest.json").unlink()
    with pytest.raises(ModelError, match="lacks its manifest"):
        registry.activate(toy_store, "toy-1")
    assert serving(toy_store) == adapted


def test_a_removed_starter_is_restored(toy_store, toy_starter):
    shutil.rmtree(toy_store.models_dir / "toy-1")
    with open_store(toy_store.settings, toy_starter) as store:
        assert registry.open_model(store, serving(store)).name == "toy-1"


@pytest.mark.parametrize("name", ["toy-1", "toy-2"])
def test_a_new_starter_replaces_the_old_one_which_stays(toy_settings, toy_starter, tmp_path, name):
    old = release(toy_starter, tmp_path / "old", "toy-1")
    new = release(toy_starter, tmp_path / "new", name)
    open_store(toy_settings, old).close()
    shutil.rmtree(old)
    with open_store(toy_settings, new) as store:
        assert registry.open_model(store, serving(store)).name == serving(store) != "toy-1"
        registry.activate(store, "toy-1")
    with open_store(toy_settings, new) as store:
        assert serving(store) == "toy-1"


def test_a_damaged_starter_stops_only_a_first_start(toy_settings, toy_starter, tmp_path):
    damaged = release(toy_starter, tmp_path / "new", "toy-2")
    (damaged / "phrase-table.gz").write_bytes(b"")
    with pytest.raises(ModelError, match="the starter model"):
        open_store(toy_settings, damaged)
    open_store(toy_settings, toy_starter).close()
    with open_store(toy_settings, damaged) as store:
        assert serving(store) == "toy-1"


def test_an_operators_model_outlives_a_release(toy_store, toy_starter, adapted, tmp_path):
    with open_store(toy_store.settings, release(toy_starter, tmp_path / "new", "toy-2")) as store:
        assert serving(store) == adapted
        registry.delete(store, "toy-1")
        assert knows(store, COMPUTER)
        assert registry.get(store, retrain(store)["model_id"]).parent_id == "toy-2"
        assert knows(store, COMPUTER)
