"""`tensaku correct`: a line out for each line in."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers, add_effort_flag
from app.errors import InputError
from app.resources import STARTER_MODEL

if TYPE_CHECKING:
    from app.correction.corrector import Corrector

_BATCH_LINES = 64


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
    parser.add_argument("--locale", choices=["en", "ja"], default="en", help="of the explanations")
    parser.add_argument(
        "--encoding", help="of the input (default: detected in a file, UTF-8 in a pipe)"
    )
    parser.set_defaults(run=run)


def probability(text: str) -> float:
    if not 0 <= (value := float(text)) <= 1:
        raise argparse.ArgumentTypeError("must be between 0 and 1")
    return value


def run(arguments: argparse.Namespace) -> None:
    path = Path("/dev/stdin" if arguments.file == "-" else arguments.file)
    lines = _lines(path, arguments.encoding)
    corrector = _corrector(arguments.model, arguments.l1)
    # Whoever writes to a pipe may be waiting for the answer before writing more.
    size = _BATCH_LINES if path.is_file() else 1
    while batch := list(islice(lines, size)):
        for result in corrector.correct_many(
            batch,
            min_confidence=arguments.min_confidence,
            ignore=arguments.ignore,
            locale=arguments.locale,
            effort=arguments.effort,
        ):
            as_json = arguments.json and json.dumps(asdict(result), ensure_ascii=False)
            sys.stdout.buffer.write(f"{as_json or result.corrected}\n".encode())
        sys.stdout.buffer.flush()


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


def _lines(path: Path, encoding: str | None) -> Iterator[str]:
    from app.corpus.files import InputFile

    encoding = encoding or (InputFile(path).encoding if path.is_file() else "utf-8")
    try:
        with path.open(encoding=encoding) as text:
            for line in text:
                yield line.removeprefix("\ufeff").removesuffix("\n")
    except (UnicodeError, LookupError) as error:
        raise InputError(f"the input cannot be read as {encoding}; set --encoding") from error
