"""Keep the rows that a file's reading left out, and know a file that is read again."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("corpora", sa.Column("file_digest", sa.Text(), nullable=True))
    op.add_column("corpora", sa.Column("sheets", sa.JSON(), nullable=True))
    left_out = op.create_table(
        "left_out",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("corpus_id", sa.Text(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("sheet", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["corpus_id"], ["corpora.id"], name=op.f("fk_left_out_corpus_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_left_out")),
    )
    op.create_index(op.f("ix_left_out_corpus_id"), "left_out", ["corpus_id", "id"])
    corpora = sa.table("corpora", sa.column("id"), sa.column("statistics", sa.JSON()))
    rows = [
        {"corpus_id": corpus.id, "text": ""} | row
        for corpus in op.get_bind().execute(sa.select(corpora)).all()
        for row in corpus.statistics.get("bad_rows", ())
    ]
    op.bulk_insert(left_out, rows)
