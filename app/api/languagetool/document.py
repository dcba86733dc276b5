"""A document with markup, and the plain text in it that is checked."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, Field, ValidationError, model_validator
from pydantic.dataclasses import dataclass

from app.api.schemas import MAX_TEXT_CHARACTERS
from app.errors import InputError, LimitError
from app.pacing import paced, pause

ASTRAL = re.compile("[\U00010000-\U0010ffff]")


# Slots, since the garbage collector walks tens of thousands of these while all else waits.
@dataclass(slots=True)
class Part:
    text: str | None = None
    markup: str | None = None
    stand_in: str | None = Field(default=None, alias="interpretAs")

    @model_validator(mode="after")
    def _is_text_or_markup(self) -> Self:
        pause()
        if (self.text is None) == (self.markup is None):
            raise ValueError("an item needs either 'text' or 'markup'")
        if self.text is not None and self.stand_in is not None:
            raise ValueError("'interpretAs' goes with 'markup', not with 'text'")
        return self


class _Data(BaseModel):
    text: str | None = None
    annotation: list[Part] | None = Field(default=None, fail_fast=True)


def parse_data(data: str) -> list[Part]:
    try:
        parsed = _Data.model_validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, ("data", *first["loc"])))
        raise InputError(f"{where}: {first['msg']}") from error
    if (parsed.text is None) == (parsed.annotation is None):
        raise InputError("'data' needs either 'text' or 'annotation'.")
    return parsed.annotation or [Part(text=parsed.text or "")]


class Document:
    """`source` is all that the caller has; `plain` is its text, with stand-ins for markup."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.source = "".join(part.text or part.markup or "" for part in parts)
        self.plain = "".join(part.text or part.stand_in or "" for part in parts)
        if len(self.plain) > MAX_TEXT_CHARACTERS:
            raise LimitError(
                f"Your text exceeds the limit of {MAX_TEXT_CHARACTERS} characters "
                f"(it's {len(self.plain)} characters)."
            )
        # For each character of `plain`: its span in `source`, and whether it is only a stand-in.
        self._spans: list[tuple[int, int]] = []
        self._stands_in: list[bool] = []
        position = 0
        for part in paced(parts):
            text, stand_in = part.text or "", part.stand_in or ""
            end = position + len(text or part.markup or "")
            self._spans += [(at, at + 1) for at in range(position, position + len(text))]
            self._spans += [(position, end)] * len(stand_in)
            self._stands_in += [False] * len(text) + [True] * len(stand_in)
            position = end
        self._astral = [found.start() for found in ASTRAL.finditer(self.source)]

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a stretch of `plain`, which is not empty, lies in `source`."""
        return self._spans[start][0], self._spans[end - 1][1]

    def is_editable(self, start: int, end: int) -> bool:
        """Whether a stretch of `plain` is there, and can be replaced with no harm to markup."""
        if not 0 <= start < end <= len(self.plain) or any(self._stands_in[start:end]):
            return False
        first, last = self.source_span(start, end)
        return last - first == end - start

    def utf16(self, position: int) -> int:
        """A position in `source`, in UTF-16 units."""
        return position + bisect_left(self._astral, position)
