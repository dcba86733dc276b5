"""A file as it is read for a corpus or a preview, and how it stands to the stored corpora."""

import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from sqlalchemy.orm import Session

from app.corpus.options import Limits
from app.corpus.reading import read_corpus
from app.corpus.records import CorrectText, Dropped, Pair, Record
from app.jobs.requests import IngestRequest
from app.store import corpora
from app.store.store import Store
from app.store.tables import Corpus, EntryKind


class Row(NamedTuple):
    kind: EntryKind
    source: str
    target: str | None
    comment: str | None
    l1: str | None


def as_row(record: Pair | CorrectText) -> Row:
    if isinstance(record, Pair):
        return Row("pair", record.source, record.target, record.comment, record.l1)
    return Row("native" if record.is_native else "correct", record.text, None, None, record.l1)


class Upload:
    def __init__(
        self,
        store: Store,
        request: IngestRequest,
        path: Path,
        corrections: Path | None,
        progress: Callable[[float], None] | None = None,
    ) -> None:
        self.corpus = read_corpus(
            path,
            request.options,
            name=request.file_name,
            corrections=corrections,
            limits=Limits(unpacked_bytes=store.settings.max_unpacked_bytes),
            progress=progress,
        )
        # In order of their digests, so that two files sent the other way round are known again.
        self.file_digest = "".join(sorted(map(_digest_of, filter(None, (path, corrections)))))
        self._replaces = request.replaces
        self._content = hashlib.sha256()

    @property
    def digest(self) -> str:
        """Of the records read, which are the same however the file was saved or packed."""
        return self._content.hexdigest()

    def records(self, most: int | None = None) -> Iterator[Record]:
        for record in self.corpus.records(most):
            if not isinstance(record, Dropped):
                fields = (field or "" for field in as_row(record))
                self._content.update(("\t".join(fields) + "\n").encode())
            yield record

    def twin(self, session: Session) -> Corpus | None:
        return corpora.holding(session, self.digest)

    def superseded(self, session: Session) -> list[Corpus]:
        earlier = corpora.superseded(session, self.file_digest, self.corpus.sheets, self._replaces)
        return [corpus for corpus in earlier if corpus.digest != self.digest]


def _digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
