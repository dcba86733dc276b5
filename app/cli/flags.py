"""Flags that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, _SubParsersAction
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    Subparsers: TypeAlias = _SubParsersAction[ArgumentParser]
else:
    Subparsers = _SubParsersAction

_COLUMN = "a header, a number or a letter"
_READ_FLAGS = {
    "--corrected-file": "the file as it was corrected",
    "--format": "such as csv, docx, list or text (default: detected)",
    "--encoding": "such as cp932 (default: detected)",
    "--l1": "the learners' first language, where the file states none",
    "--source-column": _COLUMN,
    "--correction-column": f"{_COLUMN}; several with commas",
    "--l1-column": _COLUMN,
    "--comment-column": _COLUMN,
    "--sheet": "the one sheet of a workbook to read",
    "--max-distance": "drop pairs that differ by more characters; 0 keeps all",
}


def add_read_flags(parser: ArgumentParser) -> None:
    """The fields of `ReadOptions`, and the second of two aligned files."""
    group = parser.add_argument_group("reading the corpus")
    for flag, summary in _READ_FLAGS.items():
        group.add_argument(flag, help=summary)
    group.add_argument(
        "--swap",
        action=BooleanOptionalAction,
        help="turn sentences and corrections round, or leave them (default: the model checks)",
    )


def add_effort_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--effort",
        choices=["thorough", "fast"],
        default="thorough",
        help="fast leaves out the large network, and finds less (default: thorough)",
    )


def whole_number(least: int, most: int = 1_000_000_000) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= (value := int(text)) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most}")
        return value

    return number
