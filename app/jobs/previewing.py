"""What adding a file would do. Nothing is stored."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import select

from app.corpus.readers.workbook import sheet_names
from app.corpus.records import CorrectText, Pair, Record, Table
from app.corpus.refusals import Cause, RefusalError
from app.corpus.statistics import CorpusSummary, LeftOutRow, summarised
from app.errors import LimitError
from app.jobs.marks import Mark, marks_between
from app.jobs.requests import IngestRequest
from app.jobs.uploads import Upload
from app.store.corpora import FEEDBACK_FORMAT, READY
from app.store.store import Store
from app.store.tables import Corpus

_SHOWN, _SHOWN_LEFT_OUT = 20, 200


class ShownText(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    source: str
    target: str | None = Field(description="Null for a correct sentence.")
    changes: list[Mark] = marks_between("source", "target")
    comment: str | None
    l1: str | None


class Refusal(BaseModel):
    code: Cause
    field: str = Field(description="The one that can mend it.")
    detail: str


class NamedCorpus(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: str
    name: str


class Preview(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    format: str | None = None
    encoding: str | None = None
    complete: bool = Field(default=True, description="False if only the file's start was read.")
    refusal: Refusal | None = Field(default=None, description="Why it would not be added.")
    sheets: list[str] = Field(default=[], description="All that a workbook has.")
    tables: list[Table] = Field(default=[], description="With the role of each column.")
    statistics: CorpusSummary = summarised(())
    pairs: list[ShownText] = Field(default=[], description=f"The first {_SHOWN}.")
    correct_sentences: list[str] = Field(default=[], description=f"The first {_SHOWN}.")
    left_out: list[LeftOutRow] = Field(default=[], description=f"The first {_SHOWN_LEFT_OUT}.")
    duplicate_of: NamedCorpus | None = Field(default=None, description="It holds all this already.")
    replaces: list[NamedCorpus] = Field(default=[], description="These would go in its favour.")
    namesakes: list[NamedCorpus] = Field(default=[], description="These would stay beside it.")


def preview(
    store: Store,
    request: IngestRequest,
    path: Path,
    corrections: Path | None = None,
    *,
    most_records: int | None = None,
) -> Preview:
    shown, upload = Preview(), None
    try:
        upload = Upload(store, request, path, corrections)
        file, shown.format = upload.corpus.file, upload.corpus.format
        if shown.format == "xlsx":
            shown.sheets = sheet_names(file)
        elif not file.is_zip:
            shown.encoding = file.encoding
        for record in upload.records(most_records):
            _show(shown, record)
        shown.complete = upload.corpus.is_complete
        _compare_with_stored(shown, store, upload, request)
    except RefusalError as error:
        shown.refusal = Refusal(code=error.cause, field=error.field, detail=str(error))
    except LimitError as error:
        shown.refusal = Refusal(code="too_large", field="file", detail=str(error))
    if upload:
        shown.tables, shown.statistics = upload.corpus.tables, upload.corpus.statistics.summary()
    return shown


def _show(shown: Preview, record: Record) -> None:
    if isinstance(record, Pair):
        if len(shown.pairs) < _SHOWN:
            shown.pairs.append(ShownText.model_validate(record))
    elif isinstance(record, CorrectText):
        if len(shown.correct_sentences) < _SHOWN:
            shown.correct_sentences.append(record.text)
    elif len(shown.left_out) < _SHOWN_LEFT_OUT:
        shown.left_out.append(LeftOutRow.model_validate(record))


def _compare_with_stored(
    shown: Preview, store: Store, upload: Upload, request: IngestRequest
) -> None:
    same_name = select(Corpus).where(
        Corpus.name == request.name, Corpus.format != FEEDBACK_FORMAT, READY
    )
    with store.reading() as session:
        twin = upload.twin(session) if shown.complete else None
        replaced = upload.superseded(session)
        namesakes = [each for each in session.scalars(same_name) if each not in (twin, *replaced)]
    shown.duplicate_of = NamedCorpus.model_validate(twin) if twin else None
    shown.replaces = list(map(NamedCorpus.model_validate, replaced))
    shown.namesakes = list(map(NamedCorpus.model_validate, namesakes))
