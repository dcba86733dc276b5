"""What each kind of job is asked and answers. Both are stored, so fields may only be added."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.corpus.options import ReadOptions
from app.corpus.records import Notice
from app.evaluation.gate import Gate, Scores, Trend
from app.jobs.notes import Note
from app.jobs.reports import Report
from app.smt.tokenisers import Tokenisation
from app.store.registry import MAX_NAME_CHARACTERS

UPLOAD = "upload"
CORRECTIONS = "corrections"

Id = Annotated[str, Field(max_length=100)]
Name = Annotated[
    str, Field(max_length=MAX_NAME_CHARACTERS, description="For people to know a model by.")
]
Language = Annotated[str, Field(max_length=100, description="A code or a name: `en`, `English`.")]


class IngestRequest(BaseModel):
    name: str
    file_name: str | None
    options: ReadOptions
    replaces: str | None = None
    is_named: bool = Field(default=True, description="Else a corpus that it replaces names it.")


class IngestResult(BaseModel):
    corpus_id: str
    duplicate: bool = Field(description="That corpus already held all this; nothing was added.")
    pairs: int
    correct_sentences: int
    bad_rows: int
    corpus_name: str | None = None
    replaced: list[str] = Field(default=[], description="The corpora that went in its favour.")
    warnings: list[Notice] = []


class RetrainRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{}]})

    corpora: list[Id] | None = Field(
        default=None,
        min_length=1,
        max_length=1000,
        description="All by default. Adapting also keeps those that the active model has learnt.",
    )
    exactly: bool = Field(
        default=False, description="Learn from `corpora` alone, and forget the others."
    )
    name: Name | None = None
    mode: Literal["adapt", "scratch"] = "adapt"
    l1: Language | None = Field(
        default=None, description="Make a model for this first language, not the general one."
    )
    tokenisation: Tokenisation | None = Field(
        default=None, description="The active model's when adapting, else `characters`."
    )
    lm_order: int | None = Field(
        default=None, ge=2, le=6, description="5 for characters and 3 for words by default."
    )
    metric: Literal["f0.5", "bleu"] = Field(
        default="f0.5", description="What a model from scratch is tuned for."
    )
    activate: bool = Field(default=True, description="Go live on passing the gate.")


class ImportRequest(BaseModel):
    l1: Language | None = None
    tokenisation: Tokenisation | None = Field(
        default=None, description="Of a Moses model; by default its phrase table tells."
    )


class CompareRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    baseline: Id
    candidate: Id
    corpus: Id | None = Field(
        default=None, description="Also try them on some of this corpus's pairs."
    )


class _Reported(BaseModel):
    corpora: list[str] = Field(default=[], description="Those that the report may quote.")
    report: Report | None = Field(default=None, description="Erased when one of them is deleted.")
    notes: list[str] = []
    coded_notes: list[Note] = Field(default=[], description="`notes`, for programs.")

    @model_validator(mode="after")
    def _code_every_note(self) -> Self:
        """Earlier releases stored only sentences, and so does the erasing of a report."""
        self.coded_notes += map(Note.recognised, self.notes[len(self.coded_notes) :])
        return self

    def add(self, *notes: Note) -> None:
        self.coded_notes += notes
        self.notes += (note.text for note in notes)


class CompareResult(_Reported):
    baseline_id: str
    candidate_id: str
    baseline: Scores = Field(description="`held_out` has the figures on the corpus.")
    candidate: Scores
    trends: list[Trend] = []


class ModelResult(_Reported):
    model_id: str
    activated: bool
    gate: Gate | None = Field(description="Empty when no new model had to be built.")
    pairs: int = Field(default=0, description="Pairs that the model learnt from.")
    held_out: int = Field(default=0, description="Sentences that it was scored on unseen.")
