"""`tensaku corpora`."""

import sys
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers, add_read_flags, whole_number
from app.cli.managing import add_action, add_group, from_flags, print_json, print_table

if TYPE_CHECKING:
    from app.store.store import Store


def register(subparsers: Subparsers) -> None:
    actions = add_group(subparsers, "corpora", "add, inspect, export and delete corpora")
    add = add_action(actions, "add", _add, "ingest a file of corrections or of native text", "file")
    add.add_argument("--name", help="(default: the file's)")
    add.add_argument("--replaces", metavar="ID", help="a corpus to delete in its favour")
    add.add_argument("--dry-run", action="store_true", help="show what would be added")
    add.add_argument("--json", action="store_true", help="print a dry run as JSON")
    add_read_flags(add)
    add_action(actions, "list", _list, "list the corpora")
    add_action(actions, "show", _show, "print a corpus's statistics", "id")
    entries = add_action(actions, "entries", _entries, "list a corpus's pairs with their ids", "id")
    entries.add_argument("--correct", action="store_true", help="its correct sentences instead")
    entries.add_argument("--search", default="", metavar="TEXT", help="only those that hold this")
    left_out = add_action(actions, "left-out", _left_out, "list the rows that were left out", "id")
    for listing in (entries, left_out):
        listing.add_argument("--limit", type=whole_number(1), default=1000, help="(default: 1000)")
    remove = add_action(actions, "remove", _remove, "remove one pair or correct sentence", "id")
    remove.add_argument("entry", metavar="ENTRY", type=whole_number(0, 2**53))
    add_action(actions, "rename", _rename, "rename a corpus", "id", "name")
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
    from app.cli.previews import print_outcome, print_preview
    from app.corpus.options import ReadOptions
    from app.jobs import queue
    from app.jobs.previewing import preview
    from app.jobs.requests import IngestResult

    paths = [Path(name) for name in (arguments.file, arguments.corrected_file) if name is not None]
    request = queue.ingest_request(
        store,
        file_name=paths[0].name,
        name=arguments.name,
        options=from_flags(ReadOptions, arguments),
        replaces=arguments.replaces,
    )
    with ExitStack() as stack:
        files = [stack.enter_context(path.open("rb")) for path in paths]
        if arguments.dry_run:
            shown = preview(store, request, *stack.enter_context(queue.saved_for_now(store, files)))
            print_preview(shown, as_json=arguments.json)
            return
        job = queue.add_ingest(store, request, *files)
    print_outcome(IngestResult.model_validate(follow(store, job)))


def _entries(store: "Store", arguments: Namespace) -> None:
    from app.cli.previews import marked
    from app.store import entries
    from app.store.queries import Window

    kind: entries.Shown = "correct" if arguments.correct else "pair"
    found = entries.listing(store, arguments.id, kind, arguments.search, Window(arguments.limit))
    print_table(("ENTRY", "TEXT"), ((e.id, marked(e.source, e.target)) for e in found.items))
    print(f"{len(found.items):,} of {found.total:,}", file=sys.stderr)


def _left_out(store: "Store", arguments: Namespace) -> None:
    from app.cli.previews import print_left_out
    from app.store import entries
    from app.store.queries import Window

    found = entries.left_out(store, arguments.id, Window(arguments.limit))
    print_left_out(found.items)
    print(f"{len(found.items):,} of {found.total:,}", file=sys.stderr)


def _remove(store: "Store", arguments: Namespace) -> None:
    from app.store import entries

    entries.remove(store, arguments.id, arguments.entry)


def _rename(store: "Store", arguments: Namespace) -> None:
    from app.store import corpora

    corpora.rename(store, arguments.id, arguments.name)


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
