"""`/corpora`."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any

from fastapi import Form, Query, Response, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import AliasPath, Field

from app.api.admin.common import Job, Page, Stored, WindowDependency, attachment, queued
from app.api.dependencies import ServiceDependency, StoreDependency
from app.api.problems import problems
from app.api.routing import admin_router
from app.corpus.export import export_tsv
from app.corpus.options import ReadOptions
from app.corpus.statistics import CorpusSummary
from app.jobs import queue
from app.store import corpora
from app.store.withdrawals import holders

router = admin_router("Corpora")

MODELS_HOLDING_TEXT = "X-Models-Holding-Text"
_DELETED: dict[int | str, dict[str, Any]] = {
    204: {
        "headers": {
            MODELS_HOLDING_TEXT: {
                "description": "The ids of the stored models that still hold text of the corpus.",
                "schema": {"type": "string"},
            }
        }
    }
}


class Upload(ReadOptions):
    file: UploadFile = Field(description="Plain, gz or xz.")
    corrected_file: UploadFile | None = Field(
        default=None, description="The corrections, line for line, if they are a file of their own."
    )
    name: str | None = Field(default=None, max_length=200, description="By default, the file's.")


class Corpus(Stored):
    name: str
    format: str
    l1: str | None
    pairs: int = Field(validation_alias=AliasPath("statistics", "pairs"))
    correct_sentences: int = Field(validation_alias=AliasPath("statistics", "correct_sentences"))


class CorpusDetails(Corpus):
    statistics: CorpusSummary
    models: list[str] = Field(default=[], description="The stored models that hold its text.")


class _Tsv(StreamingResponse):
    media_type = "text/tab-separated-values"


@router.post("/corpora", status_code=202)
def upload_corpus(
    store: StoreDependency,
    upload: Annotated[Upload, Form(media_type="multipart/form-data")],
    response: Response,
) -> Job:
    """Queues a file's ingestion. The finished job's `result.corpus_id` names the corpus."""
    job = queue.add_ingest(
        store,
        upload.file.file,
        upload.corrected_file.file if upload.corrected_file else None,
        file_name=upload.file.filename,
        name=upload.name,
        options=ReadOptions(**upload.model_dump(include=set(ReadOptions.model_fields))),
    )
    return queued(store, job, response)


@router.get("/corpora")
def list_corpora(store: StoreDependency, window: WindowDependency) -> Page[Corpus]:
    return Page[Corpus].model_validate(corpora.listing(store, window))


@router.get("/corpora/{corpus_id}", responses=problems(404))
def get_corpus(store: StoreDependency, corpus_id: str) -> CorpusDetails:
    """With its statistics, and the first rows that could not be read."""
    details = CorpusDetails.model_validate(corpora.get(store, corpus_id))
    with store.reading() as session:
        details.models = [model.id for model in holders(session, details.id)]
    return details


@router.get("/corpora/{corpus_id}/pairs", response_class=_Tsv, responses=problems(404))
def export_pairs(
    store: StoreDependency,
    corpus_id: str,
    details: Annotated[
        bool, Query(description="For a spreadsheet: a BOM, a header, first language and comment.")
    ] = False,
) -> Response:
    """A sentence, a tab and its correction on each line."""
    lines = export_tsv(corpora.pairs(store, corpus_id), details=details)
    return _Tsv(_in_chunks(lines), headers=attachment(f"{corpus_id}.tsv"))


@router.delete("/corpora/{corpus_id}", status_code=204, responses=problems(404, 409) | _DELETED)
def delete_corpus(
    service: ServiceDependency,
    corpus_id: str,
    response: Response,
    confirm: Annotated[
        bool, Query(description="Needed for the corpus of feedback, whose items go with it.")
    ] = False,
) -> None:
    """Its sentences and comments stop being served at once, and the next retrain unlearns it."""
    models = corpora.delete(service.store, corpus_id, confirmed=confirm)
    service.models.follow_choices()
    response.headers[MODELS_HOLDING_TEXT] = ", ".join(model.id for model in models)


def _in_chunks(lines: Iterator[str]) -> Iterator[str]:
    """Each piece of a stream costs a trip to a thread."""
    while chunk := "".join(islice(lines, corpora.BATCH)):
        yield chunk
