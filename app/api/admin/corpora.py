"""`/corpora`."""

from collections.abc import Iterator
from itertools import islice
from typing import IO, Annotated, Any

from fastapi import Form, Query, Response, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import AliasPath, BaseModel, ConfigDict, Field

from app.api.admin.common import Job, Page, Stored, WindowDependency, attachment, queued
from app.api.dependencies import ServiceDependency, StoreDependency
from app.api.problems import problems
from app.api.routing import admin_router
from app.corpus.export import export_tsv
from app.corpus.options import ReadOptions
from app.corpus.statistics import CorpusSummary
from app.jobs import queue
from app.jobs.previewing import Preview, preview
from app.jobs.requests import IngestRequest
from app.store import corpora
from app.store.store import Store
from app.store.withdrawals import holders

router = admin_router("Corpora")

MODELS_HOLDING_TEXT = "X-Models-Holding-Text"
_PREVIEWED_RECORDS = 10_000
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
        default=None, description="The corrected text, if it is a file of its own."
    )
    name: str | None = Field(
        default=None, max_length=corpora.MAX_NAME_CHARACTERS, description="By default, the file's."
    )
    replaces: str | None = Field(
        default=None,
        max_length=100,
        description="A corpus to delete in its favour. An earlier reading of the same file goes "
        "without being named.",
    )

    def files(self) -> list[IO[bytes]]:
        return [each.file for each in (self.file, self.corrected_file) if each]

    def request(self, store: Store) -> IngestRequest:
        return queue.ingest_request(
            store,
            file_name=self.file.filename,
            name=self.name,
            options=ReadOptions(**self.model_dump(include=set(ReadOptions.model_fields))),
            replaces=self.replaces,
        )


UploadForm = Annotated[Upload, Form(media_type="multipart/form-data")]


class CorpusChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(min_length=1, max_length=corpora.MAX_NAME_CHARACTERS)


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


@router.post("/corpora", status_code=202, responses=problems(404, 409))
def upload_corpus(store: StoreDependency, upload: UploadForm, response: Response) -> Job:
    """Queues a file's ingestion. The finished job's `result.corpus_id` names the corpus."""
    return queued(store, queue.add_ingest(store, upload.request(store), *upload.files()), response)


@router.post("/corpora/preview", responses=problems(404, 409))
def preview_corpus(store: StoreDependency, upload: UploadForm) -> Preview:
    """A dry run of `POST /corpora`. A file that would be refused gets 200 with a `refusal`."""
    request = upload.request(store)
    with queue.saved_for_now(store, upload.files()) as paths:
        return preview(store, request, *paths, most_records=_PREVIEWED_RECORDS)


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


@router.patch("/corpora/{corpus_id}", responses=problems(404))
def rename_corpus(store: StoreDependency, corpus_id: str, body: CorpusChange) -> Corpus:
    return Corpus.model_validate(corpora.rename(store, corpus_id, body.name))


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
