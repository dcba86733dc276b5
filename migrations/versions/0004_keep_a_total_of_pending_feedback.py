"""Keep a running total of pending feedback. The start that follows counts what is stored."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    backlog = op.create_table(
        "backlog",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("items", sa.BigInteger(), nullable=False),
        sa.Column("size_bytes", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_backlog")),
    )
    op.bulk_insert(backlog, [{"id": 1, "items": 0, "size_bytes": 0}])
