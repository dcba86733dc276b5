"""Entry point of the `tensaku` command."""

import argparse
import logging
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from io import TextIOWrapper

from app.cli import commands
from app.errors import TensakuError, is_disk_full
from app.store.errors import StorageError


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tensaku", description="Correct the Japanese of second-language learners."
    )
    parser.add_argument("--version", action="version", version=version("tensaku"))
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    # Every command is imported for every run, so each keeps its heavy imports in its `run`.
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    if isinstance(sys.stdout, TextIOWrapper):
        # Most locales' own encodings cannot hold Japanese.
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    # Where no log is set up, the database's failure is told once, below.
    logging.getLogger("app.store.database").handlers = [logging.NullHandler()]
    try:
        return int(arguments.run(arguments) or 0)
    except BrokenPipeError:
        # The reader has gone, as `head` does; Python's last flush must not complain either.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (TensakuError, OSError) as error:
        print(f"tensaku: {_cause(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _cause(error: Exception) -> str:
    if isinstance(error, StorageError):
        return error.cause
    return f"the disk is full: {error}" if is_disk_full(error) else str(error)
