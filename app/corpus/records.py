"""What readers find in a file, and what mining makes of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel, Field

BadRowReason = Literal[
    "malformed",
    "undecodable",
    "too_long",
    "missing_source",
    "missing_correction",
    "extra_cells",
    "unreadable_sheet",
    "remark",
    "unrelated",
]
RuleReason = Literal[
    "too_distant",
    "disputed",
    "uncorrected",
    "deleted",
    "added",
    "unclosed_deletion",
    "other_language",
    "not_japanese",
    "heading",
]
Reason = Literal[BadRowReason, RuleReason]
Role = Literal["source", "correction", "l1", "comment"]
Basis = Literal["marks", "user", "header", "order", "nothing"]
"""What says which side is the learner's."""

_BAD_ROW_REASONS = frozenset(get_args(BadRowReason))


class Revision(NamedTuple):
    """One corrector's version of a sentence, which may still hold the editor's tags."""

    text: str
    comment: str = ""


class Annotation(NamedTuple):
    """A comment on one place of a learner's text."""

    offset: int
    comment: str


class Submission(NamedTuple):
    """A learner's sentence or essay and its revisions, as the file has them."""

    line: int
    source: str
    revisions: Sequence[Revision]
    l1: str = ""
    annotations: Sequence[Annotation] = ()
    is_essay: bool = False
    """It comes from running text, which has titles and names between its sentences."""


class Passage(NamedTuple):
    """A line of native text."""

    line: int
    text: str


class Pair(NamedTuple):
    """A text and its correction. To training, equal sides make a correct text."""

    source: str
    target: str
    l1: str | None = None
    comment: str | None = None
    weight: int = 1
    provenance: str = ""
    """The id of the corpus or of the item of feedback that it came from."""
    is_whole: bool = True
    """False where one edit was accepted, and nobody vouches for the rest of the target."""


class CorrectText(NamedTuple):
    text: str
    l1: str | None = None
    is_native: bool = False


class Dropped(NamedTuple):
    line: int
    reason: Reason
    detail: str
    text: str = ""
    sheet: str | None = None

    @property
    def is_bad_row(self) -> bool:
        """Whether the file is at fault, as opposed to a mining rule having applied."""
        return self.reason in _BAD_ROW_REASONS


class Column(BaseModel):
    letter: str
    header: str
    role: Role | None
    sample: list[str]


class Table(BaseModel):
    sheet: str | None = None
    line: int
    has_header: bool
    used: bool = Field(description="False where its columns could not be told apart.")
    columns: list[Column]


class Section(NamedTuple):
    """The entries from here to the next section are laid out alike, and are judged together."""

    basis: Basis
    table: Table | None = None
    sheet: str | None = None


class Notice(BaseModel):
    """Something to look at in a file that was read all the same."""

    code: Literal["swapped", "looks_swapped", "faulty_text", "applied_remarks", "hidden_sheet"]
    detail: str
    sheet: str | None = None


Entry = Submission | Passage | Dropped | Section | Notice
Record = Pair | CorrectText | Dropped


def row_text(*cells: str) -> str:
    """How a row that is left out is shown."""
    return " | ".join(cell for cell in cells if cell.strip())
