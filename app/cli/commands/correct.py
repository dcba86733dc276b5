"""`tensaku correct`: a line out for each line in."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from pathlib import Path

from app.cli.flags import Subparsers, add_effort_flag
from app.errors import InputError
from app.resources import STARTER_MODEL

_BATCH_LINES = 64


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("correct", help="correct a file or a pipe, line by line")
    parser.add_argument("file", nargs="?", default="-", help="default: standard input")
    parser.add_argument(
        "--model", type=Path, default=STARTER_MODEL, metavar="DIR", help="default: the starter"
    )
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
    from app.correction.corrector import Corrector

    path = Path("/dev/stdin" if arguments.file == "-" else arguments.file)
    lines = _lines(path, arguments.encoding)
    corrector = Corrector(arguments.model)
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


def _lines(path: Path, encoding: str | None) -> Iterator[str]:
    from app.corpus.files import InputFile

    encoding = encoding or (InputFile(path).encoding if path.is_file() else "utf-8")
    try:
        with path.open(encoding=encoding) as text:
            for line in text:
                yield line.removeprefix("\ufeff").removesuffix("\n")
    except (UnicodeError, LookupError) as error:
        raise InputError(f"the input cannot be read as {encoding}; set --encoding") from error
