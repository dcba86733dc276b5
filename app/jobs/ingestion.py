"""Turns an uploaded file into a corpus."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from sqlalchemy import insert, select

from app.corpus.options import Limits
from app.corpus.reading import read_corpus
from app.corpus.records import CorrectText, Pair, Record
from app.jobs.attempt import Attempt
from app.jobs.requests import CORRECTIONS, UPLOAD, IngestRequest, IngestResult
from app.store.corpora import BATCH, READY
from app.store.tables import Corpus, Entry, EntryKind


class _Row(NamedTuple):
    kind: EntryKind
    source: str
    target: str | None
    comment: str | None
    l1: str | None


def ingest(attempt: Attempt, request: IngestRequest) -> None:
    corrections = attempt.uploads / CORRECTIONS
    records = read_corpus(
        attempt.uploads / UPLOAD,
        request.options,
        name=request.file_name,
        corrections=corrections if corrections.exists() else None,
        limits=Limits(unpacked_bytes=attempt.store.settings.max_unpacked_bytes),
        progress=lambda share: attempt.report("reading", 0.99 * share),
    )
    corpus_id = attempt.lease.token
    with attempt.writing() as session:
        about = {"name": request.name, "format": records.format, "l1": request.options.l1}
        session.add(Corpus(id=corpus_id, state="filling", **about))

    rows = _rows(records, "native" if records.format == "text" else "correct")
    digest = _insert(attempt, corpus_id, rows)
    summary = records.statistics.summary()

    with attempt.writing() as session:
        twin = session.scalar(select(Corpus.id).where(Corpus.digest == digest, READY))
        if twin is None:
            corpus = session.get_one(Corpus, corpus_id)
            corpus.state, corpus.digest = "ready", digest
            corpus.statistics = summary.model_dump(mode="json")
        result = IngestResult(
            corpus_id=twin or corpus_id,
            duplicate=twin is not None,
            pairs=summary.pairs,
            correct_sentences=summary.correct_sentences,
            bad_rows=summary.bad_row_count,
        )
        attempt.succeed(session, result)


def _rows(records: Iterable[Record], kind_of_text: EntryKind) -> Iterator[_Row]:
    for record in records:
        if isinstance(record, Pair):
            yield _Row("pair", record.source, record.target, record.comment, record.l1)
        elif isinstance(record, CorrectText):
            yield _Row(kind_of_text, record.text, None, None, record.l1)


def _insert(attempt: Attempt, corpus_id: str, rows: Iterator[_Row]) -> str:
    """Returns a digest of the content, which is the same however the file was saved or packed."""
    digest = hashlib.sha256()
    # A batch is parsed before its transaction opens, which leaves other writers their turn.
    while batch := list(islice(rows, BATCH)):
        for row in batch:
            digest.update(("\t".join(field or "" for field in row) + "\n").encode())
        values = [dict(zip(_Row._fields, row, strict=True), corpus_id=corpus_id) for row in batch]
        with attempt.writing() as session:
            session.connection().execute(insert(Entry), values)
    return digest.hexdigest()
