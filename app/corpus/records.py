"""What readers find in a file, and what mining makes of it."""

from collections.abc import Sequence
from typing import NamedTuple

BAD_ROW_REASONS = frozenset(
    {
        "malformed",
        "undecodable",
        "too_long",
        "missing_source",
        "missing_correction",
        "extra_cells",
        "unreadable_sheet",
    }
)


class Revision(NamedTuple):
    """One corrector's version of a sentence, which may still hold the editor's tags."""

    text: str
    comment: str = ""


class Submission(NamedTuple):
    """A learner's sentence and its revisions, as the file has them."""

    line: int
    source: str
    revisions: Sequence[Revision]
    l1: str = ""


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


class Dropped(NamedTuple):
    line: int
    reason: str
    detail: str

    @property
    def is_bad_row(self) -> bool:
        """Whether the file is at fault, as opposed to a mining rule having applied."""
        return self.reason in BAD_ROW_REASONS


Entry = Submission | Passage | Dropped
Record = Pair | CorrectText | Dropped
