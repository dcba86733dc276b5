"""Alembic's entry point. Tensaku passes its own connection; the `alembic` command does not."""

from alembic import context
from sqlalchemy import Connection

from app.settings import load_settings
from app.store.database import Database
from app.store.tables import Table


def run(connection: Connection) -> None:
    context.configure(connection, target_metadata=Table.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if connection := context.config.attributes.get("connection"):
    run(connection)
else:
    with Database(load_settings()).writing() as session:
        run(session.connection())
