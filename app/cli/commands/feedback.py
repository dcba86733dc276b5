"""`tensaku feedback`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers
from app.cli.managing import add_action, add_group, print_table

if TYPE_CHECKING:
    from app.store.store import Store


def register(subparsers: Subparsers) -> None:
    actions = add_group(subparsers, "feedback", "review users' feedback")
    listing = add_action(actions, "list", _list, "list feedback")
    listing.add_argument("--status", choices=("pending", "approved", "declined"), default="pending")
    for name, decision in (("approve", "approved"), ("decline", "declined")):
        review = add_action(actions, name, _review, f"{name} feedback for the next retrain")
        review.add_argument("ids", nargs="+", metavar="ID")
        review.set_defaults(decision=decision)
    add_action(actions, "delete", _delete, "erase feedback", "id")


def _list(store: "Store", arguments: Namespace) -> None:
    from app.store import feedback

    rows = (
        (item.id, item.created_at, item.kind, item.l1, f"{item.text} → {item.corrected}")
        for item in feedback.listing(store, status=arguments.status).items
    )
    print_table(("ID", "CREATED", "KIND", "L1", "CHANGE"), rows)


def _review(store: "Store", arguments: Namespace) -> None:
    from app.store import feedback

    feedback.review(store, arguments.ids, arguments.decision)


def _delete(store: "Store", arguments: Namespace) -> None:
    from app.store import feedback

    feedback.delete(store, arguments.id)
