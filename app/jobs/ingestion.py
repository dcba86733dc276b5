"""Turns an uploaded file into a corpus."""

from itertools import islice

from sqlalchemy import insert

from app.corpus.records import Dropped
from app.jobs.attempt import Attempt
from app.jobs.requests import CORRECTIONS, UPLOAD, IngestRequest, IngestResult
from app.jobs.uploads import Upload, as_row
from app.store import corpora
from app.store.tables import Corpus, Entry, LeftOut

KEPT_LEFT_OUT = 100_000


def ingest(attempt: Attempt, request: IngestRequest) -> None:
    corrections = attempt.uploads / CORRECTIONS
    upload = Upload(
        attempt.store,
        request,
        attempt.uploads / UPLOAD,
        corrections if corrections.exists() else None,
        progress=lambda share: attempt.report("reading", 0.99 * share),
    )
    corpus_id = attempt.lease.token
    with attempt.writing() as session:
        about = {"name": request.name, "format": upload.corpus.format, "l1": request.options.l1}
        session.add(Corpus(id=corpus_id, state="filling", **about))
    _fill(attempt, corpus_id, upload)
    summary = upload.corpus.statistics.summary()

    with attempt.writing() as session:
        twin, replaced = upload.twin(session), upload.superseded(session)
        corpus = twin or session.get_one(Corpus, corpus_id)
        if twin is None:
            corpus.state, corpus.digest = "ready", upload.digest
            corpus.file_digest, corpus.sheets = upload.file_digest, sorted(upload.corpus.sheets)
            corpus.statistics = summary.model_dump(mode="json")
            if replaced and not request.is_named:
                corpus.name = replaced[0].name
        for earlier in replaced:
            corpora.retire(session, earlier)
        result = IngestResult(
            corpus_id=corpus.id,
            corpus_name=corpus.name,
            duplicate=twin is not None,
            replaced=[earlier.id for earlier in replaced],
            pairs=summary.pairs,
            correct_sentences=summary.correct_sentences,
            bad_rows=summary.bad_row_count,
            warnings=summary.warnings,
        )
        attempt.succeed(session, result)
    for earlier_id in result.replaced:
        corpora.purge(attempt.store, earlier_id)


def _fill(attempt: Attempt, corpus_id: str, upload: Upload) -> None:
    records, room = upload.records(), KEPT_LEFT_OUT
    # A batch is parsed before its transaction opens, which leaves other writers their turn.
    while batch := list(islice(records, corpora.BATCH)):
        entries = [as_row(each)._asdict() for each in batch if not isinstance(each, Dropped)]
        left_out = [each._asdict() for each in batch if isinstance(each, Dropped)][:room]
        room -= len(left_out)
        with attempt.writing() as session:
            for table, rows in ((Entry, entries), (LeftOut, left_out)):
                if rows:
                    session.connection().execute(insert(table).values(corpus_id=corpus_id), rows)
