"""What a corpus holds, and what its file's reading left out."""

from typing import Annotated, Generic

from fastapi import Path, Query
from pydantic import Field

from app.api.admin.common import Item, Page, WindowDependency
from app.api.dependencies import ServiceDependency, StoreDependency
from app.api.problems import problems
from app.api.routing import admin_router
from app.corpus.statistics import LeftOutRow
from app.jobs.previewing import ShownText
from app.store import entries

router = admin_router("Corpora")


class InFileOrder(Page[Item], Generic[Item]):
    items: list[Item] = Field(description="In the order of the file.")


class Entry(ShownText):
    id: int


@router.get("/corpora/{corpus_id}/entries", responses=problems(404))
def list_entries(
    store: StoreDependency,
    corpus_id: str,
    window: WindowDependency,
    kind: Annotated[entries.Shown, Query(description="`correct` includes native text.")] = "pair",
    q: Annotated[str, Query(max_length=200, description="Only those that hold this.")] = "",
) -> InFileOrder[Entry]:
    return InFileOrder[Entry].model_validate(entries.listing(store, corpus_id, kind, q, window))


@router.delete(
    "/corpora/{corpus_id}/entries/{entry_id}", status_code=204, responses=problems(404, 409)
)
def remove_entry(
    service: ServiceDependency, corpus_id: str, entry_id: Annotated[int, Path(ge=0, le=2**53)]
) -> None:
    """Its answer stops being served at once, and the next retrain unlearns it."""
    entries.remove(service.store, corpus_id, entry_id)
    service.models.follow_choices()


@router.get("/corpora/{corpus_id}/left-out", responses=problems(404))
def list_left_out(
    store: StoreDependency, corpus_id: str, window: WindowDependency
) -> InFileOrder[LeftOutRow]:
    """The rows that gave no pair and no correct sentence, each with its text and the reason."""
    return InFileOrder[LeftOutRow].model_validate(entries.left_out(store, corpus_id, window))
