"""Admin and client keys. Only their hashes are stored."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from app.errors import InputError
from app.store.errors import ConflictError
from app.store.queries import (
    EVERYTHING,
    Listing,
    Window,
    count,
    fetch,
    newest_first,
    require_storable,
)
from app.store.store import Store
from app.store.tables import Key, now

MAX_RATE_LIMIT = 1_000_000_000

_SHOWN_CHARACTERS = 10


class Caller(NamedTuple):
    key_id: str
    admin: bool
    rate_limit: int | None  # requests a minute


def authenticate(store: Store, token: str) -> Caller | None:
    digest = _digest(token)
    configured = store.settings.admin_key
    if configured and secrets.compare_digest(digest, _digest(configured.get_secret_value())):
        return Caller("admin", admin=True, rate_limit=None)
    with store.reading() as session:
        key = session.scalar(select(Key).where(Key.digest == digest, Key.revoked_at.is_(None)))
    # A configured admin key replaces the generated one, which may have been seen in a log.
    if key is None or (key.admin and configured):
        return None
    return Caller(key.id, key.admin, key.rate_limit)


def ensure_admin_key(store: Store) -> str | None:
    """A new admin key, to be shown once, if there is none yet."""
    if store.settings.admin_key:
        return None
    with store.writing() as session:
        if count(session, Key, Key.admin.is_(True)):
            return None
        return _issue(session, Key(name="admin", admin=True))


def reset_admin_key(store: Store) -> str:
    if store.settings.admin_key:
        raise ConflictError("the admin key is set by TENSAKU_ADMIN_KEY: change it there")
    with store.writing() as session:
        session.execute(delete(Key).where(Key.admin))
        return _issue(session, Key(name="admin", admin=True))


def create(store: Store, name: str, rate_limit: int | None = None) -> tuple[Key, str]:
    require_storable(name=name)
    if rate_limit is not None and not 1 <= rate_limit <= MAX_RATE_LIMIT:
        raise InputError(f"the rate limit must be from 1 to {MAX_RATE_LIMIT:,} requests a minute")
    key = Key(name=name, admin=False, rate_limit=rate_limit)
    with store.writing() as session:
        return key, _issue(session, key)


def listing(store: Store, window: Window = EVERYTHING) -> Listing[Key]:
    return newest_first(store, Key, window, Key.admin.is_(False))


def revoke(store: Store, key_id: str) -> None:
    with store.writing() as session:
        key = fetch(session, Key, key_id, Key.admin.is_(False))
        key.revoked_at = key.revoked_at or now()


def _issue(session: Session, key: Key) -> str:
    secret = f"tsk_{secrets.token_hex(24)}"
    key.prefix, key.digest = secret[:_SHOWN_CHARACTERS], _digest(secret)
    session.add(key)
    return secret


def _digest(token: str) -> str:
    # Stored keys are 192 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()
