"""`tensaku corpora`."""

import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers, add_read_flags
from app.cli.managing import add_action, add_group, from_flags, print_json, print_table

if TYPE_CHECKING:
    from app.store.store import Store


def register(subparsers: Subparsers) -> None:
    actions = add_group(subparsers, "corpora", "add, inspect, export and delete corpora")
    add = add_action(actions, "add", _add, "ingest a file of corrections or of native text", "file")
    add.add_argument("--name", help="(default: the file's)")
    add_read_flags(add)
    add_action(actions, "list", _list, "list the corpora")
    add_action(actions, "show", _show, "print a corpus's statistics", "id")
    export = add_action(actions, "export", _export, "print a corpus's pairs as TSV", "id")
    export.add_argument(
        "--details", action="store_true", help="add a header, first languages and comments"
    )
    delete = add_action(actions, "delete", _delete, "delete a corpus", "id")
    delete.add_argument("--yes", action="store_true", help="even if approved feedback goes with it")
    search = add_action(actions, "search", _search, "find corrections of an expression", "text")
    search.add_argument("--l1", help="only by learners with this first language")


def _add(store: "Store", arguments: Namespace) -> None:
    from app.cli.following import follow
    from app.corpus.options import ReadOptions
    from app.jobs import queue

    options = from_flags(ReadOptions, arguments)
    paths = [Path(name) for name in (arguments.file, arguments.corrected_file) if name is not None]
    with ExitStack() as stack:
        files = [stack.enter_context(path.open("rb")) for path in paths]
        job = queue.add_ingest(
            store, *files, file_name=paths[0].name, name=arguments.name, options=options
        )
    follow(store, job)


def _list(store: "Store", _: Namespace) -> None:
    from app.store import corpora

    rows = (
        (c.id, c.created_at, c.statistics["pairs"], c.statistics["correct_sentences"], c.name)
        for c in corpora.listing(store).items
    )
    print_table(("ID", "CREATED", "PAIRS", "CORRECT", "NAME"), rows)


def _show(store: "Store", arguments: Namespace) -> None:
    from app.store import corpora

    print_json(corpora.get(store, arguments.id).statistics)


def _export(store: "Store", arguments: Namespace) -> None:
    from app.corpus.export import export_tsv
    from app.store import corpora

    lines = export_tsv(corpora.pairs(store, arguments.id), details=arguments.details)
    sys.stdout.buffer.writelines(line.encode() for line in lines)


def _delete(store: "Store", arguments: Namespace) -> None:
    from app.store import corpora

    if models := corpora.delete(store, arguments.id, confirmed=arguments.yes):
        names = ", ".join(model.id + " (active)" * model.active for model in models)
        print(f"These models still hold its text: {names}. Retrain, and then delete them.")


def _search(store: "Store", arguments: Namespace) -> None:
    from app.store import examples

    found = examples.search(store, arguments.text, arguments.l1)
    print_json({"items": [example.model_dump() for example in found]})
