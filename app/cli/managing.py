"""What the commands that work on the data folder share."""

import argparse
import json
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar

from app.cli.flags import Subparsers
from app.errors import InputError

if TYPE_CHECKING:
    from pydantic import BaseModel

    from app.store.store import Store

Action = Callable[["Store", argparse.Namespace], int | None]
Request = TypeVar("Request", bound="BaseModel")


def add_group(subparsers: Subparsers, name: str, summary: str) -> Subparsers:
    parser = subparsers.add_parser(name, help=summary, description=summary)
    return parser.add_subparsers(required=True, metavar="ACTION")


def add_action(
    subparsers: Subparsers, name: str, action: Action, summary: str, *positionals: str
) -> argparse.ArgumentParser:
    """`action` is called with the store open."""

    def run(arguments: argparse.Namespace) -> int | None:
        from app.settings import load_settings
        from app.store.opening import open_store

        with open_store(load_settings()) as store:
            return action(store, arguments)

    parser = subparsers.add_parser(name, help=summary, description=summary)
    for positional in positionals:
        parser.add_argument(positional, metavar=positional.upper())
    parser.set_defaults(run=run)
    return parser


def from_flags(request: type[Request], arguments: argparse.Namespace) -> Request:
    from pydantic import ValidationError

    given = {name: getattr(arguments, name) for name in request.model_fields}
    try:
        return request(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"--{str(first['loc'][0]).replace('_', '-')}: {first['msg']}") from error


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Only the last column may hold wide characters, as it needs no padding."""
    table = [list(header), *([_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def print_json(document: dict[str, Any]) -> None:
    print(json.dumps(document, ensure_ascii=False, indent=2))


def printable(text: str) -> str:
    """Anyone can send feedback, and its text must not steer the admin's terminal."""
    return "".join(c if c.isprintable() else " " for c in text)


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return f"{value.astimezone():%Y-%m-%d %H:%M}"
    return "-" if value is None else printable(str(value))
