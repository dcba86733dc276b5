"""What a user can say about a corpus file, and the limits on reading it."""

import re
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from app.text.languages import normalise_language

Format = Literal[
    "tsv",
    "csv",
    "xlsx",
    "docx",
    "markdown",
    "anki",
    "list",
    "json",
    "jsonl",
    "m2",
    "essays",
    "aligned",
    "lang8",
    "html",
    "text",
]

_COLUMN = "a header, a number from 1, or a spreadsheet's letter"
_WINDOWS_JAPANESE = re.compile(
    r"(x-)?(shift[-_ ]?jis|s[-_]?jis|windows[-_ ]?(31j|932))", re.IGNORECASE
)


def codec_for(encoding: str) -> str:
    """Whoever says Shift_JIS means what Windows writes, with ① and 髙."""
    return "cp932" if _WINDOWS_JAPANESE.fullmatch(encoding.strip()) else encoding


class ReadOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Format | None = Field(
        default=None, description="The file's format. By default, told from its name and content."
    )
    encoding: str | None = Field(
        default=None, description="The file's encoding, such as cp932. By default, detected."
    )
    l1: str | None = Field(
        default=None, description="The learners' first language, where the file states none."
    )
    source_column: str | None = Field(
        default=None, description=f"The column of the learner's sentence: {_COLUMN}."
    )
    correction_column: str | None = Field(
        default=None, description=f"The column of the correction: {_COLUMN}; several with commas."
    )
    l1_column: str | None = Field(
        default=None, description=f"The column of the first language: {_COLUMN}."
    )
    comment_column: str | None = Field(
        default=None, description=f"The column of the corrector's comment: {_COLUMN}."
    )
    sheet: str | None = Field(
        default=None, description="The one sheet of a workbook to read. By default, all visible."
    )
    swap: bool | None = Field(
        default=None,
        description="True turns sentences and corrections round, and false leaves them as the file "
        "has them. By default, the model checks which side is the better Japanese.",
    )
    max_distance: int | None = Field(
        default=None,
        ge=0,
        le=1_000_000,
        description="Drop pairs that differ by more characters than this; 0 keeps all. "
        "By default 5 for revision logs (lang8, html, aligned) and 0 for other formats.",
    )

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, encoding: str | None) -> str | None:
        try:
            if encoding:
                "あ".encode(codec_for(encoding)).decode(codec_for(encoding), "replace")
        except (LookupError, ValueError):
            raise ValueError("not a known encoding of Japanese; try utf-8 or cp932") from None
        return encoding

    @field_validator("l1")
    @classmethod
    def _known_language(cls, l1: str | None) -> str | None:
        if not l1:
            return None
        if code := normalise_language(l1):
            return code
        raise ValueError("not a known language; give a name or a code, such as English or en")


@dataclass(frozen=True, slots=True)
class Limits:
    unpacked_bytes: int = 2 << 30
    # A workbook keeps its strings in one table, which has to be held in memory.
    office_bytes: int = 256 << 20
    # JSON, Markdown and the text of a Word file are parsed whole.
    document_bytes: int = 32 << 20
    line_characters: int = 1_000_000
    essay_characters: int = 1_000_000
    sentence_characters: int = 1000
