"""`tensaku models`."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers
from app.cli.managing import add_action, add_group, from_flags, print_table
from app.cli.outputs import private_files

if TYPE_CHECKING:
    from app.store.store import Store
    from app.store.tables import Model


def register(subparsers: Subparsers) -> None:
    actions = add_group(subparsers, "models", "list, compare, roll back, export and import models")
    add_action(actions, "list", _list, "list the models, with their figures on the guard set")
    add_action(actions, "activate", _activate, "make a model live, or roll back to it", "id")
    add_action(actions, "deactivate", _deactivate, "stop using a first language's model", "id")
    add_action(actions, "rename", _rename, "name a model; '' removes the name", "id", "name")
    summary = "try two models on the same sentences"
    compare = add_action(actions, "compare", _compare, summary, "baseline", "candidate")
    compare.add_argument("--corpus", metavar="ID", help="also on some of this corpus's pairs")
    add_action(actions, "export", _export, "write a model to a new tar.gz file", "id", "file")
    load = add_action(actions, "import", _import, "add an exported or a Moses model", "file")
    load.add_argument("--l1", help="the first language that it is for")
    load.add_argument("--tokenisation", choices=("characters", "words"), help="(default: detected)")
    add_action(actions, "delete", _delete, "delete a model that is not in use", "id")


def _list(store: "Store", _: Namespace) -> None:
    from app.store import registry
    from app.store.withdrawals import holds_deleted_text

    header = ("ID", "CREATED", "L1", "ACTIVE", "GATE", "F0.5", "CHANGED", "DELETED TEXT", "NAME")
    models = registry.listing(store).items
    with store.reading() as session:
        rows = [
            (*_row(model), "held" if holds_deleted_text(session, model) else None, model.name)
            for model in models
        ]
    print_table(header, rows)


def _row(model: "Model") -> tuple[object, ...]:
    about = model.id, model.created_at, model.l1, "yes" if model.active else None
    if model.gate is None:
        return *about, None, None, None
    guard = model.gate["candidate"]["guard"] or {}
    verdict = "passed" if model.gate["passed"] else "refused"
    return *about, verdict, guard.get("f05"), guard.get("changed")


def _rename(store: "Store", arguments: Namespace) -> None:
    from app.store import registry

    registry.rename(store, arguments.id, arguments.name)


def _compare(store: "Store", arguments: Namespace) -> None:
    from app.cli.following import follow
    from app.jobs import queue
    from app.jobs.requests import CompareRequest

    follow(store, queue.add_comparison(store, from_flags(CompareRequest, arguments)))


def _activate(store: "Store", arguments: Namespace) -> None:
    from app.store import registry

    registry.activate(store, arguments.id)


def _deactivate(store: "Store", arguments: Namespace) -> None:
    from app.store import registry

    registry.deactivate(store, arguments.id)


def _export(store: "Store", arguments: Namespace) -> None:
    from app.store import registry

    path = Path(arguments.file)
    with private_files(), path.open("xb") as file:
        try:
            registry.export(store, arguments.id, file)
        except BaseException:
            path.unlink()
            raise


def _import(store: "Store", arguments: Namespace) -> None:
    from app.cli.following import follow
    from app.jobs import queue
    from app.jobs.requests import ImportRequest

    with Path(arguments.file).open("rb") as file:
        job = queue.add_import(store, from_flags(ImportRequest, arguments), file)
    follow(store, job)


def _delete(store: "Store", arguments: Namespace) -> None:
    from app.store import registry

    registry.delete(store, arguments.id)
