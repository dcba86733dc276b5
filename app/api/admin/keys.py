"""`/keys`."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from app.api.admin.common import Page, Stored, WindowDependency
from app.api.dependencies import StoreDependency
from app.api.problems import problems
from app.api.routing import admin_router
from app.store import keys

router = admin_router("Keys")


class KeyRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    name: str = Field(min_length=1, max_length=200, description="Whom it is for.")
    rate_limit: int | None = Field(
        default=None, ge=1, le=keys.MAX_RATE_LIMIT, description="Requests a minute."
    )


class Key(Stored):
    name: str
    prefix: str = Field(description="The key's first characters, to tell it by.")
    rate_limit: int | None
    revoked_at: datetime | None


class NewKey(Key):
    key: str = Field(description="Shown only this once.")


@router.post("/keys", status_code=201)
def create_key(store: StoreDependency, body: KeyRequest) -> NewKey:
    key, secret = keys.create(store, body.name, body.rate_limit)
    return NewKey(key=secret, **dict(Key.model_validate(key)))


@router.get("/keys")
def list_keys(store: StoreDependency, window: WindowDependency) -> Page[Key]:
    return Page[Key].model_validate(keys.listing(store, window))


@router.delete("/keys/{key_id}", status_code=204, responses=problems(404))
def revoke_key(store: StoreDependency, key_id: str) -> None:
    """It stops working at once, and stays in the list."""
    keys.revoke(store, key_id)
