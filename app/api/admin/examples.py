"""`GET /examples`."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel

from app.api.dependencies import StoreDependency
from app.api.routing import examples_router
from app.store import examples

router = examples_router("Corpora")


class Examples(BaseModel):
    items: list[examples.Example]


@router.get("/examples")
def find_examples(
    store: StoreDependency,
    q: Annotated[str, Query(min_length=1, max_length=200, description="The expression.")],
    l1: Annotated[str | None, Query(max_length=100, description="A first language.")] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 20,
) -> Examples:
    """Real corrections of an expression. For the admin, unless `TENSAKU_PUBLIC_EXAMPLES` is set."""
    return Examples(items=examples.search(store, q, l1, limit))
