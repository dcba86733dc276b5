"""The part `lessons`: patterns that an operator's pairs taught, and those that users refused."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from app.model.manifest import Manifest
from app.model.parts import path_of, read_json


class Pattern(BaseModel):
    """`wrong` becomes `right`, between `before` and `after`; `count` is its evidence."""

    model_config = ConfigDict(frozen=True)

    before: str
    wrong: str
    right: str
    after: str
    count: int

    @property
    def text(self) -> str:
        return self.before + self.wrong + self.after

    @property
    def corrected(self) -> str:
        return self.before + self.right + self.after


class Lesson(Pattern):
    """A pattern to correct, in sentences that are like those that taught it."""

    confidence: float = Field(ge=0, le=1)
    min_gain: float  # the least change in the sentence's fluency
    starts_word: bool
    ends_word: bool


class LessonFile(BaseModel):
    format_version: Literal[1] = 1
    lessons: list[Lesson] = []
    vetoes: list[Pattern] = []

    @classmethod
    def read(cls, folder: Path, manifest: Manifest) -> Self:
        return read_json(path_of("lessons", folder), cls) if "lessons" in manifest.parts else cls()

    def write(self, folder: Path) -> None:
        path_of("lessons", folder).write_text(self.model_dump_json(indent=1) + "\n", "utf-8")
