"""`tensaku keys`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers
from app.cli.managing import add_action, add_group, print_table

if TYPE_CHECKING:
    from app.store.store import Store


def register(subparsers: Subparsers) -> None:
    actions = add_group(subparsers, "keys", "create and revoke keys")
    create = add_action(actions, "create", _create, "print a new client key, this once", "name")
    create.add_argument("--rate-limit", type=int, help="requests a minute (default: no limit)")
    add_action(actions, "list", _list, "list the client keys")
    add_action(actions, "revoke", _revoke, "revoke a client key", "id")
    add_action(actions, "reset-admin", _reset_admin, "replace a lost admin key, and print it")


def _create(store: "Store", arguments: Namespace) -> None:
    from app.store import keys

    print(keys.create(store, arguments.name, arguments.rate_limit)[1])


def _list(store: "Store", _: Namespace) -> None:
    from app.store import keys

    rows = (
        (key.id, key.created_at, key.prefix, key.rate_limit, key.revoked_at, key.name)
        for key in keys.listing(store).items
    )
    print_table(("ID", "CREATED", "PREFIX", "LIMIT", "REVOKED", "NAME"), rows)


def _revoke(store: "Store", arguments: Namespace) -> None:
    from app.store import keys

    keys.revoke(store, arguments.id)


def _reset_admin(store: "Store", _: Namespace) -> None:
    from app.store import keys

    print(keys.reset_admin_key(store))
