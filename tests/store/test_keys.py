import pytest

from app.store import keys
from app.store.errors import ConflictError
from app.store.opening import open_store


@pytest.fixture
def keyless(toy_settings, toy_starter):
    with open_store(toy_settings.model_copy(update={"admin_key": None}), toy_starter) as store:
        yield store


def test_a_client_key_works_until_it_is_revoked(any_store):
    key, secret = keys.create(any_store, "an app", rate_limit=5)
    assert keys.authenticate(any_store, secret) == (key.id, False, 5)
    keys.revoke(any_store, key.id)
    assert keys.authenticate(any_store, secret) is None
    assert keys.listing(any_store).items[0].revoked_at


@pytest.mark.parametrize("token", ["", "\0", "\ud800", "test-admin-ke", "鍵"])
def test_other_tokens_are_unknown(toy_store, token):
    assert keys.authenticate(toy_store, token) is None


def test_the_first_start_makes_an_admin_key_and_stores_only_its_hash(keyless):
    secret = keys.ensure_admin_key(keyless)
    assert keys.authenticate(keyless, secret).admin
    assert keys.ensure_admin_key(keyless) is None
    assert keys.listing(keyless).total == 0
    stored = b"".join(path.read_bytes() for path in keyless.settings.home.glob("tensaku.db*"))
    assert secret[:10].encode() in stored
    assert secret.encode() not in stored


def test_a_lost_admin_key_can_be_replaced(keyless):
    lost = keys.ensure_admin_key(keyless)
    assert keys.authenticate(keyless, keys.reset_admin_key(keyless)).admin
    assert keys.authenticate(keyless, lost) is None


def test_a_configured_admin_key_replaces_the_generated_one(keyless, toy_store):
    assert keys.authenticate(toy_store, keys.ensure_admin_key(keyless)) is None
    assert keys.authenticate(toy_store, "test-admin-key").admin
    with pytest.raises(ConflictError, match="TENSAKU_ADMIN_KEY"):
        keys.reset_admin_key(toy_store)
