"""Where a correction differs from its sentence, for showing it in red pen."""

from typing import Any

from pydantic import BaseModel, Field

from app.japanese.alignment import changes_between


class Mark(BaseModel):
    """Offsets count the code points of the uncorrected text."""

    start: int
    end: int
    replacement: str


def marks_between(source: str, target: str) -> Any:
    """A field that is worked out from two earlier ones, unless it was stored with them."""

    def find(fields: dict[str, Any]) -> list[Mark]:
        changes = [] if fields[target] is None else changes_between(fields[source], fields[target])
        return [Mark(**change._asdict()) for change in changes]

    return Field(default_factory=find, description=f"Each edit from `{source}` to `{target}`.")
