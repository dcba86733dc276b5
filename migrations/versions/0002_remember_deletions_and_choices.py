"""Name models, keep an admin's choices about lessons, and record what was deleted."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("models", sa.Column("name", sa.Text(), nullable=True))
    op.create_table(
        "lesson_choices",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("enabled", sa.Boolean(), nullable=True),
        sa.Column("explanation", sa.Text(), nullable=True),
        sa.Column("provenances", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_lesson_choices")),
    )
    withdrawals = op.create_table(
        "withdrawals",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("corpus_id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_withdrawals")),
    )
    _record_earlier_deletions(withdrawals)


def _record_earlier_deletions(withdrawals: sa.Table) -> None:
    """A corpus that a model or an upload names, and that is gone, was deleted."""
    connection = op.get_bind()
    jobs = sa.table(
        "jobs",
        sa.column("id"),
        sa.column("kind"),
        sa.column("parameters", sa.JSON()),
        sa.column("result", sa.JSON()),
    )
    learnt = sa.select(sa.column("corpora", sa.JSON())).select_from(sa.table("models"))
    stored = set(connection.scalars(sa.text("SELECT id FROM corpora WHERE state = 'ready'")))
    deleted = {one for corpora in connection.scalars(learnt) for one in corpora} - stored
    for job in connection.execute(sa.select(jobs).where(jobs.c.kind == "ingest")).all():
        if job.result and job.result["corpus_id"] not in stored:
            deleted.add(job.result["corpus_id"])
            nameless = {"name": "a deleted corpus", "file_name": None, "options": {}}
            connection.execute(jobs.update().where(jobs.c.id == job.id).values(parameters=nameless))
    rows = [{"id": one, "corpus_id": one, "created_at": datetime.now(UTC)} for one in deleted]
    op.bulk_insert(withdrawals, rows)
