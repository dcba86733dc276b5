"""The database's tables. They hold ids and never paths, so the data folder can be moved."""

import secrets
from datetime import UTC, datetime
from typing import Any, ClassVar, Literal

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

# "crashed" uses up one of a job's attempts; "interrupted", by a shutdown, does not.
Ending = Literal["failed", "crashed", "interrupted"]
EntryKind = Literal["pair", "correct", "native", "rejection"]
FeedbackKind = Literal["accepted", "rejected", "corrected"]
FeedbackStatus = Literal["pending", "approved", "declined"]
JobKind = Literal["ingest", "retrain", "import", "compare"]
JobStatus = Literal["queued", "running", "succeeded", "failed", "cancelled"]
Origin = Literal["starter", "adapted", "scratch", "imported"]


def new_id() -> str:
    return secrets.token_hex(6)


def now() -> datetime:
    return datetime.now(UTC)


class Timestamp(TypeDecorator[datetime]):
    """Comes back in UTC: SQLite forgets the zone, and PostgreSQL answers in the session's."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


class Table(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        str: Text,
        Literal: Text,
        datetime: Timestamp,
        list[str]: JSON,
        dict[str, Any]: JSON(none_as_null=True),
    }


class Resource(Table):
    """What an admin lists and names by id."""

    __abstract__ = True

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id, sort_order=-1)
    created_at: Mapped[datetime] = mapped_column(default=now)


class Corpus(Resource):
    __tablename__ = "corpora"

    name: Mapped[str]
    format: Mapped[str]
    l1: Mapped[str | None]
    # Entries are written and deleted in many transactions; only a ready corpus is ever seen.
    state: Mapped[Literal["filling", "ready", "deleted"]]
    digest: Mapped[str | None]
    statistics: Mapped[dict[str, Any]] = mapped_column(default=dict)
    # The bytes that it was read from, and which of a workbook's sheets gave something.
    file_digest: Mapped[str | None]
    sheets: Mapped[list[str] | None]


class Entry(Table):
    """One line of a corpus, in the text as it was sent."""

    __tablename__ = "entries"
    __table_args__ = (Index(None, "corpus_id", "id"),)

    id: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    corpus_id: Mapped[str] = mapped_column(ForeignKey("corpora.id"))
    kind: Mapped[EntryKind]
    source: Mapped[str]
    target: Mapped[str | None]
    comment: Mapped[str | None]
    l1: Mapped[str | None]
    feedback_id: Mapped[str | None]


class LeftOut(Table):
    """A row of a corpus's file that gave no entry."""

    __tablename__ = "left_out"
    __table_args__ = (Index(None, "corpus_id", "id"),)

    id: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    corpus_id: Mapped[str] = mapped_column(ForeignKey("corpora.id"))
    line: Mapped[int]
    reason: Mapped[str]
    detail: Mapped[str]
    text: Mapped[str]
    sheet: Mapped[str | None]


class Feedback(Resource):
    __tablename__ = "feedback"

    kind: Mapped[FeedbackKind]
    status: Mapped[FeedbackStatus] = mapped_column(default="pending", index=True)
    text: Mapped[str]
    corrected: Mapped[str]
    edit: Mapped[dict[str, Any] | None]
    l1: Mapped[str | None]
    comment: Mapped[str | None]
    model: Mapped[str | None]
    key_id: Mapped[str | None]
    reviewed_at: Mapped[datetime | None]


class Backlog(Table):
    """One row, with the totals of pending feedback."""

    __tablename__ = "backlog"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    items: Mapped[int] = mapped_column(BigInteger)
    size_bytes: Mapped[int] = mapped_column(BigInteger)


class Job(Resource):
    __tablename__ = "jobs"

    kind: Mapped[JobKind]
    status: Mapped[JobStatus] = mapped_column(default="queued", index=True)
    parameters: Mapped[dict[str, Any]]
    stage: Mapped[str | None]
    progress: Mapped[float] = mapped_column(default=0.0)
    result: Mapped[dict[str, Any] | None]
    error: Mapped[str | None]
    cancel_requested: Mapped[bool] = mapped_column(default=False)
    attempts: Mapped[int] = mapped_column(default=0)
    lease: Mapped[str | None]
    lease_expires_at: Mapped[datetime | None]
    # Set while the attempt is being cleared away: how it ended.
    ending: Mapped[Ending | None]
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]


class Key(Resource):
    __tablename__ = "keys"

    name: Mapped[str]
    prefix: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    admin: Mapped[bool]
    rate_limit: Mapped[int | None]
    revoked_at: Mapped[datetime | None]


class LessonChoice(Resource):
    """What an admin has set for the lesson of this id, in whichever model has it."""

    __tablename__ = "lesson_choices"

    # Each is null where the model's own holds.
    enabled: Mapped[bool | None]
    explanation: Mapped[str | None]
    # The explanation is erased when all of these are withdrawn, as it may quote them.
    provenances: Mapped[list[str]] = mapped_column(default=list)


class Model(Resource):
    __tablename__ = "models"

    name: Mapped[str | None]
    origin: Mapped[Origin]
    l1: Mapped[str | None]
    active: Mapped[bool] = mapped_column(default=False)
    activated_at: Mapped[datetime | None]
    tokenisation: Mapped[str]
    size_bytes: Mapped[int] = mapped_column(BigInteger)
    # What an adapted model was built on; never itself adapted here.
    parent_id: Mapped[str | None]
    # Of a starter: tells one release's from another's.
    digest: Mapped[str | None]
    gate: Mapped[dict[str, Any] | None]
    corpora: Mapped[list[str]] = mapped_column(default=list)


class Withdrawal(Resource):
    """The id of a deleted corpus or of feedback that is approved no longer, or a pair's mark."""

    __tablename__ = "withdrawals"

    corpus_id: Mapped[str]
