"""The part `lessons`: what an operator's pairs taught, and the edits that users refused."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.japanese.confusions import Confusion, Wording
from app.model.fingerprints import fingerprint
from app.model.manifest import Manifest
from app.model.parts import path_of, read_json

Sight = Literal["words", "encoder"]
"""What a reader goes by: the words around a site, or the encoder's states as well."""


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")


class Pattern(_Frozen):
    """`wrong` becomes `right`, between `before` and `after`; `count` is its evidence."""

    before: str
    wrong: str
    right: str
    after: str
    count: int

    def confusion(self, *, starts_word: bool = False, ends_word: bool = False) -> Confusion:
        wrong, right = (
            Wording(self.before + each + self.after) for each in (self.wrong, self.right)
        )
        return Confusion(wrong, right, starts_word=starts_word, ends_word=ends_word)


class Reader(_Frozen):
    """A linear classifier, which scores a correct use about -1 and an error about 1."""

    bias: float
    gain: float
    cues: dict[str, float]
    states: bytes = b""
    """Little-endian floats of 16 bits."""


class LessonExample(_Frozen):
    source: str
    target: str
    comment: str | None
    provenance: str


class Lesson(_Frozen):
    confusion: Confusion
    cue: str = ""
    """A word that must be near, as `app.japanese.cues` names it."""
    cue_word: str = ""
    """The same, as the teacher's sentences write it."""
    is_spelling: bool = False
    is_offer: bool = False
    """It would change correct sentences, so it is off until an admin switches it on."""
    thresholds: dict[Sight, float] | None = None
    """For its confusion's readers. Without any, the wrong wording is taken for wrong anywhere."""
    second_opinion: float | None = None
    """The least score by the reader of words, even where the encoder's decides."""
    min_gain: float | None = None
    """The least change in the sentence's fluency."""
    confidence: float = Field(ge=0, le=1)
    """With readers, the most that it can reach."""
    sentences: dict[str, int] = {}
    """How many taught it, by their provenance."""
    examples: tuple[LessonExample, ...] = ()
    explanation: str = ""
    explained_by: tuple[str, ...] = ()
    """The provenances of the comment that `explanation` is."""
    enabled: bool = True

    @property
    def id(self) -> str:
        """The same in every model that learns it."""
        return f"{fingerprint(key_of(self.confusion), self.cue):016x}"[:12]

    @property
    def sights(self) -> list[Sight]:
        """Of the readers that it needs."""
        second: list[Sight] = [] if self.second_opinion is None else ["words"]
        return sorted({*(self.thresholds or ()), *second})

    @property
    def pairs(self) -> int:
        return sum(self.sentences.values())

    @property
    def name(self) -> str:
        near = f" (with {self.cue_word})" if self.cue_word else ""
        near = " (everywhere)" if self.is_offer else near
        return " → ".join(self.confusion.shown()) + near


class LessonFile(BaseModel):
    format_version: Literal[2] = 2
    lessons: list[Lesson] = []
    readers: dict[str, dict[Sight, Reader]] = {}
    """By the `key_of` their confusion."""
    vetoes: list[Pattern] = []

    @model_validator(mode="after")
    def _has_its_readers(self) -> Self:
        for lesson in self.lessons:
            if set(lesson.sights) - set(self.readers.get(key_of(lesson.confusion), ())):
                raise ValueError(f"the lesson {lesson.id} lacks its reader")
        return self

    @staticmethod
    def read(folder: Path, manifest: Manifest) -> "LessonFile":
        if "lessons" not in manifest.parts:
            return LessonFile()
        if manifest.parts["lessons"].version == 1:
            return read_json(path_of("lessons", folder), _Version1).migrated()
        return read_json(path_of("lessons", folder), LessonFile)

    def write(self, folder: Path) -> None:
        path_of("lessons", folder).write_text(self.model_dump_json() + "\n", "utf-8")


def key_of(confusion: Confusion) -> str:
    wrong, right, hosts, *_ = confusion
    return "|".join([hosts, *wrong[:3], *right[:3]])


class _StringLesson(Pattern):
    confidence: float = Field(ge=0, le=1)
    min_gain: float
    starts_word: bool
    ends_word: bool


class _Version1(BaseModel):
    lessons: list[_StringLesson] = []
    vetoes: list[Pattern] = []

    def migrated(self) -> LessonFile:
        lessons = [
            Lesson(
                confusion=old.confusion(starts_word=old.starts_word, ends_word=old.ends_word),
                min_gain=old.min_gain,
                confidence=old.confidence,
                sentences={"": old.count},
            )
            for old in self.lessons
        ]
        return LessonFile(lessons=lessons, vetoes=self.vetoes)
