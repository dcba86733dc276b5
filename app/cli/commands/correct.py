"""`tensaku correct`: a line out for each line in."""

import argparse
import json
import sys
from collections.abc import Iterator
from concurrent.futures import Future, wait
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers, add_effort_flag
from app.errors import InputError
from app.resources import STARTER_MODEL

if TYPE_CHECKING:
    from app.correction.corrector import Corrector

_BATCH_TEXTS = 64
_PAUSE_SECONDS = 0.2


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("correct", help="correct a file or a pipe, line by line")
    parser.add_argument("file", nargs="?", default="-", help="default: standard input")
    parser.add_argument(
        "--model",
        metavar="ID",
        help="a stored model, or a model's folder (default: the one that the server uses)",
    )
    parser.add_argument("--l1", help="the writer's first language, which may have its own model")
    parser.add_argument(
        "--min-confidence", type=probability, metavar="P", help="default: the model's own"
    )
    parser.add_argument(
        "--ignore", action="append", default=[], metavar="WORD", help="a word to leave alone"
    )
    add_effort_flag(parser)
    parser.add_argument(
        "--json", action="store_true", help="print each result with its edits and hints"
    )
    parser.add_argument(
        "--locale",
        default="en",
        metavar="TAG",
        help="of the explanations: en, ja, zh, ko or vi, with any region",
    )
    parser.add_argument(
        "--register", choices=["polite", "plain"], help="bring the text to です・ます or だ・である"
    )
    parser.add_argument(
        "--expected",
        action="append",
        default=[],
        metavar="ANSWER",
        help="an accepted answer of an exercise, which each line is compared with; needs --json",
    )
    parser.add_argument(
        "--whole",
        action="store_true",
        help="read all the input as one text, as /correct would, and give one result",
    )
    parser.add_argument(
        "--encoding", help="of the input (default: detected in a file, UTF-8 in a pipe)"
    )
    parser.set_defaults(run=run)


def probability(text: str) -> float:
    if not 0 <= (value := float(text)) <= 1:
        raise argparse.ArgumentTypeError("must be between 0 and 1")
    return value


def run(arguments: argparse.Namespace) -> None:
    from app.correction.corrector import Request
    from app.correction.lines import by_line
    from app.grammar.reason import locale_for

    if arguments.expected and not arguments.json:
        raise InputError("--expected needs --json, which prints the verdict")
    corrector = _corrector(arguments.model, arguments.l1)
    request = Request(
        min_confidence=arguments.min_confidence,
        ignore=arguments.ignore,
        locale=locale_for(arguments.locale),
        effort=arguments.effort,
        register=arguments.register,
        expected=arguments.expected,
    )
    for texts in _batches(arguments):
        for correction in corrector.correct_many(texts, **request):
            for result in [correction] if arguments.whole else by_line(correction):
                fields = {
                    name: value for name, value in asdict(result).items() if value is not None
                }
                line = (
                    json.dumps(fields, ensure_ascii=False) if arguments.json else result.corrected
                )
                sys.stdout.buffer.write(f"{line}\n".encode())
        sys.stdout.buffer.flush()


def _batches(arguments: argparse.Namespace) -> Iterator[list[str]]:
    from app.corpus.files import read_lines
    from app.prose.passages import passages

    path = Path("/dev/stdin" if arguments.file == "-" else arguments.file)
    lines = read_lines(path, arguments.encoding)
    texts: Iterator[str]
    if arguments.whole:
        texts = iter(["\n".join(lines)])
    elif arguments.expected:
        texts = lines
    else:
        texts = map("\n".join, passages(lines if path.is_file() else _with_pauses(lines)))
    # Whoever writes to a pipe may be waiting for the answer before writing more.
    size = _BATCH_TEXTS if path.is_file() else 1
    while batch := list(islice(texts, size)):
        yield batch


def _with_pauses(lines: Iterator[str]) -> Iterator[str | None]:
    """None comes when the writer stops for a moment, and so has no more of a wrapped line."""
    while True:
        coming: Future[str | None] = Future()
        Thread(target=_read_into, args=(coming, lines), daemon=True).start()
        if not wait([coming], _PAUSE_SECONDS).done:
            yield None
        if (line := coming.result()) is None:
            return
        yield line


def _read_into(coming: Future[str | None], lines: Iterator[str]) -> None:
    try:
        coming.set_result(next(lines, None))
    except Exception as error:
        coming.set_exception(error)


def _corrector(model: str | None, l1: str | None) -> "Corrector":
    from app.correction.corrector import Corrector
    from app.settings import load_settings
    from app.store import registry
    from app.store.opening import has_store, open_store
    from app.store.queries import require_language

    if model and ("/" in model or Path(model).is_dir()):
        return Corrector(Path(model))
    # Correcting a file is no reason to make a data folder.
    if not has_store(settings := load_settings()):
        if model not in (None, (starter := Corrector(STARTER_MODEL)).name):
            raise InputError(f"{model} is no model: it is no folder, and none is stored by that id")
        return starter
    with open_store(settings) as store:
        with store.reading() as session:
            serving = registry.serving(session, require_language(l1))
        return registry.open_model(store, registry.get(store, model or serving.id).id)
