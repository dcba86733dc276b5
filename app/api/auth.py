"""Who may call: the admin, a client with a key, or anyone."""

from anyio import CapacityLimiter, to_thread
from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security.utils import get_authorization_scheme_param

from app.api.dependencies import service_of
from app.store import keys

# Requests wait for a silent database in threads of their own, and leave the common ones free.
_THREADS = CapacityLimiter(40)


async def admit_admin(request: Request) -> None:
    caller = await _identify(request, _bearer_key(request))
    if not caller.admin:
        raise HTTPException(403, "This needs the admin key, and that is a client key.")
    # A configured key is checked without the database, and the handler takes a common thread.
    await to_thread.run_sync((await service_of(request)).store.ping, limiter=_THREADS)


async def admit_client(request: Request, form_key: str = "") -> None:
    """A key that is sent is checked and counted, even where none is needed."""
    service = await service_of(request)
    key = _bearer_key(request) or form_key
    if not key and not service.settings.require_key:
        return
    caller = await _identify(request, key)
    if caller.rate_limit is None:
        return
    if wait := await run_in_threadpool(service.rate_limiter.hit, caller.key_id, caller.rate_limit):
        detail = f"This key may make {caller.rate_limit:,} requests a minute."
        raise HTTPException(429, detail, {"Retry-After": str(wait)})


def key_id_of(request: Request) -> str | None:
    """The id of the key that admitted the request, if one did."""
    return getattr(request.state, "key_id", None)


def _bearer_key(request: Request) -> str:
    # Any other scheme is meant for a proxy in front of us.
    scheme, key = get_authorization_scheme_param(request.headers.get("Authorization"))
    return key if scheme.lower() == "bearer" else ""


async def _identify(request: Request, key: str) -> keys.Caller:
    challenge = {"WWW-Authenticate": "Bearer"}
    if not key:
        raise HTTPException(401, "This needs a key: send `Authorization: Bearer KEY`.", challenge)
    store = (await service_of(request)).store
    caller = await to_thread.run_sync(keys.authenticate, store, key, limiter=_THREADS)
    if caller is None:
        raise HTTPException(401, "The key is unknown or revoked.", challenge)
    request.state.key_id = caller.key_id
    return caller
