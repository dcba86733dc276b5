"""`tensaku jobs`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers
from app.cli.managing import add_action, add_group, print_json, print_table

if TYPE_CHECKING:
    from app.store.store import Store

_LISTED = 50
_SHOWN = ("id", "kind", "status", "stage", "progress", "attempts", "parameters", "result", "error")


def register(subparsers: Subparsers) -> None:
    actions = add_group(subparsers, "jobs", "list, inspect, cancel and delete jobs")
    add_action(actions, "list", _list, f"list the last {_LISTED} jobs")
    add_action(actions, "show", _show, "print a job with its result or failure", "id")
    add_action(actions, "cancel", _cancel, "cancel a job", "id")
    add_action(actions, "delete", _delete, "erase a finished job with its result", "id")


def _list(store: "Store", _: Namespace) -> None:
    from app.jobs import queue
    from app.store.queries import Window

    rows = (
        (
            job.id,
            job.created_at,
            job.kind,
            job.status,
            f"{job.progress:.0%}",
            job.error or job.stage,
        )
        for job in queue.listing(store, Window(_LISTED)).items
    )
    print_table(("ID", "CREATED", "KIND", "STATUS", "DONE", "STAGE OR ERROR"), rows)


def _show(store: "Store", arguments: Namespace) -> None:
    from app.jobs import queue

    job = queue.get(store, arguments.id)
    print_json({name: getattr(job, name) for name in _SHOWN})


def _cancel(store: "Store", arguments: Namespace) -> None:
    from app.jobs import queue

    queue.cancel(store, arguments.id)


def _delete(store: "Store", arguments: Namespace) -> None:
    from app.jobs import queue

    queue.delete(store, arguments.id)
