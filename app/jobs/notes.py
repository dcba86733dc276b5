"""What a job has to say beside its figures: a code for programs, and an English sentence."""

import re
from typing import Literal, Self

from pydantic import BaseModel, Field

from app.store.withdrawals import ERASED_REPORT

NoteCode = Literal[
    "none_held_out",
    "stepped_down",
    "nothing_else_new",
    "nothing_left",
    "nothing_new",
    "already_learnt",
    "overtaken",
    "no_pair_of_language",
    "base_holds_deleted",
    "general_holds_deleted",
    "language_holds_deleted",
    "foreign_upload",
    "foreign_uploads",
    "holds_deleted",
    "holds_deleted_for_good",
    "report_erased",
]

_FOREIGN = (
    "that this installation has never stored. No retrain that adapts it can take that text out."
)
_SENTENCES: dict[NoteCode, str] = {
    "none_held_out": "Too few sentences were new to hold any out, so the guard set decided alone.",
    "stepped_down": "{model} held deleted text, so {successor} serves in its place.",
    "nothing_else_new": "No model was built, as nothing else was new.",
    "nothing_left": "Nothing that {model} learnt is left in the corpora.",
    "nothing_new": "The corpora hold nothing that is new to {model}.",
    "already_learnt": "{model} has already learnt all of it.",
    "overtaken": "Another model was activated meanwhile, and that choice stands.",
    "no_pair_of_language": "No pair is marked with the first language {l1}.",
    "base_holds_deleted": "{model} was trained on text that has been deleted since; "
    "only training from scratch removes that.",
    "general_holds_deleted": "{model}, the general model, holds deleted text: retrain it too.",
    "language_holds_deleted": "{model}, the model for {l1}, holds deleted text: retrain it too.",
    "foreign_upload": f"It holds text from 1 upload {_FOREIGN}",
    "foreign_uploads": f"It holds text from {{count}} uploads {_FOREIGN}",
    "holds_deleted": "It holds text that has been deleted here. A retrain takes that text out.",
    "holds_deleted_for_good": "It holds text that has been deleted here. "
    "Only training from scratch takes that text out.",
    "report_erased": ERASED_REPORT,
}


class Note(BaseModel):
    code: NoteCode | None = Field(description="Empty if only an earlier release made such notes.")
    values: dict[str, str] = Field(description="Of `model`, `successor`, `l1` and `count`.")
    text: str

    @classmethod
    def of(cls, code: NoteCode, **values: str) -> Self:
        return cls(code=code, values=values, text=_SENTENCES[code].format(**values))

    @classmethod
    def recognised(cls, text: str) -> Self:
        """For a note that was stored as a sentence alone."""
        for code, sentence in _SENTENCES.items():
            pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>\\S+)", re.escape(sentence))
            if found := re.fullmatch(pattern, text):
                return cls(code=code, values=found.groupdict(), text=text)
        return cls(code=None, values={}, text=text)
