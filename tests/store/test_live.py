import pytest

from app.errors import ModelError
from app.store import registry
from app.store.live import LiveModels
from app.store.tables import Model
from tests.support.teaching import COMPUTER, damage, retrain, upload
from tests.support.waiting import wait_until


@pytest.fixture
def inactive(toy_store):
    upload(toy_store, COMPUTER.pairs(10))
    return retrain(toy_store, activate=False)["model_id"]


def test_activation_and_rollback_reach_a_running_process(toy_store, inactive):
    with LiveModels(toy_store) as models:
        for model_id in (inactive, "toy-1"):
            registry.activate(toy_store, model_id)
            wait_until(lambda expected=model_id: models.corrector().name == expected, "the swap")


def test_a_first_language_gets_its_model_by_any_name(any_store):
    upload(any_store, COMPUTER.pairs(10), l1="English")
    english = retrain(any_store, l1="en-US")["model_id"]
    with LiveModels(any_store) as models:
        assert models.names() == {None: "toy-1", "en": english}
        assert {models.corrector(l1).name for l1 in ("en", "English", "en-GB")} == {english}
        assert {models.corrector(l1).name for l1 in (None, "", "ko", "\0?")} == {"toy-1"}
        registry.deactivate(any_store, english)
        wait_until(lambda: models.corrector("en").name == "toy-1", "the general model")


def test_a_model_damaged_after_its_activation_is_not_served(toy_store, inactive, caplog):
    damage(toy_store, inactive)
    with LiveModels(toy_store) as running:
        with toy_store.writing() as session:
            registry.make_active(session, session.get(Model, inactive))
        wait_until(lambda: "is refused" in caplog.text, "the refusal")
        assert running.corrector().name == "toy-1"
    with LiveModels(toy_store) as restarted:
        assert restarted.corrector().name == "toy-1"


def test_with_no_sound_model_the_start_fails_and_says_what_to_do(toy_store):
    damage(toy_store, "toy-1")
    with pytest.raises(ModelError, match="restored at the next start"), LiveModels(toy_store):
        pass
