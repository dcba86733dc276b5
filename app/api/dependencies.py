"""What handlers ask for by type. Each is `async` to spare it a trip to a thread."""

from typing import Annotated

from fastapi import Depends, Request

from app.api.service import Service
from app.store.store import Store


async def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _store_of(request: Request) -> Store:
    return (await service_of(request)).store


ServiceDependency = Annotated[Service, Depends(service_of)]
StoreDependency = Annotated[Store, Depends(_store_of)]
