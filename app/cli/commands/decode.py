"""`tensaku decode`: the decoder by itself, with Moses' flags."""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from itertools import islice
from os import cpu_count
from pathlib import Path
from typing import TextIO, TypeVar

from app.cli.flags import Subparsers
from app.errors import InputError

_Result = TypeVar("_Result")

_SETTINGS = ("stack_size", "beam_threshold", "distortion_limit")
_SENTENCES_A_THREAD = 64
_MOST_THREADS = 256
_LONGEST_LIST = 1_000_000


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "decode",
        help="decode tokenised text with a Moses model",
        description="Decode tokenised sentences, one a line, as Moses does.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("-f", "-config", dest="ini", type=Path, required=True, help="the model's moses.ini")
    add("-i", "-input-file", dest="input", type=Path, help="default: standard input")
    add("-s", "-stack", dest="stack_size", type=int, metavar="N", help="hypotheses a stack")
    add("-b", "-beam-threshold", dest="beam_threshold", type=float, metavar="P", help="0 for none")
    add("-dl", "-distortion-limit", dest="distortion_limit", type=int, metavar="N")
    add("-threads", "-th", type=_thread_count, default=1, metavar="N", help="a number, or 'all'")
    add(
        "-n-best-list",
        nargs="+",
        metavar="ARG",
        help="FILE N [distinct]: write the N best derivations, or texts, to FILE (- for stdout)",
    )
    add("--cache-dir", type=Path, metavar="DIR", help="keep the compiled phrase table here")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from app.smt.decoder import Decoder, Translation
    from app.smt.moses_ini import read_ini
    from app.smt.n_best_list import format_entry, format_text
    from app.smt.tokens import split_tokens

    list_name, size, distinct = _n_best_request(arguments.n_best_list)
    given = {name: value for name in _SETTINGS if (value := getattr(arguments, name)) is not None}
    decoder = Decoder(replace(read_ini(arguments.ini), **given), arguments.cache_dir)

    def decode(line: str) -> list[Translation]:
        return decoder.n_best(split_tokens(line), size, distinct=distinct)

    with ExitStack() as files:
        name = arguments.input or sys.stdin.fileno()
        lines = files.enter_context(open(name, encoding="utf-8-sig", closefd=bool(arguments.input)))
        n_best: TextIO | None = sys.stdout if list_name == "-" else None
        if list_name not in ("", "-"):
            n_best = files.enter_context(Path(list_name).open("w", encoding="utf-8"))
        try:
            for number, translations in enumerate(_in_order(decode, lines, arguments.threads)):
                if n_best:
                    entries = (format_entry(number, each, decoder.config) for each in translations)
                    print(*entries, sep="\n", file=n_best, flush=True)
                if n_best is not sys.stdout:
                    print(format_text(translations[0]), flush=True)
        except UnicodeDecodeError as error:
            raise InputError("the input is not UTF-8 text") from error


def _in_order(work: Callable[[str], _Result], lines: TextIO, threads: int) -> Iterator[_Result]:
    if threads == 1:
        yield from map(work, lines)
        return
    with ThreadPoolExecutor(threads) as pool:
        while batch := list(islice(lines, threads * _SENTENCES_A_THREAD)):
            yield from pool.map(work, batch)


def _n_best_request(words: list[str] | None) -> tuple[str, int, bool]:
    match words:
        case None:
            return "", 1, False
        case [name, size] | [name, size, "distinct"] if size.isdecimal():
            if 1 <= int(size) <= _LONGEST_LIST:
                return name, int(size), len(words) == 3
    raise InputError(f"-n-best-list takes FILE N [distinct], with N from 1 to {_LONGEST_LIST:,}")


def _thread_count(text: str) -> int:
    if text == "all":
        return cpu_count() or 1
    if not (text.isdecimal() and 1 <= int(text) <= _MOST_THREADS):
        raise argparse.ArgumentTypeError(f"expected 'all' or a number from 1 to {_MOST_THREADS}")
    return int(text)
