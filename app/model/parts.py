"""The parts that a model may have: where each lies, and which version of it this release reads."""

import re
from collections.abc import Container, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from app.errors import ModelError
from app.grammar.catalogue import KIND_OF_PROPOSER
from app.japanese.factors import FACTORS

T = TypeVar("T")


class Part(BaseModel):
    version: int
    uses: tuple[str, ...] = ()
    """What it needs from the code, by name: the trees' features, the vocabulary's proposers."""


class PartFormat(NamedTuple):
    """`version` covers the file and what its contents mean, as the tagger's encoding does.

    It is the one that this release writes. The part's reader takes every earlier one too.
    """

    file: str
    version: int


PART_FORMATS: dict[str, PartFormat] = {
    "decoder": PartFormat("moses.ini", 1),
    "tagger": PartFormat("judge/tagger.npz", 1),
    "vocabulary": PartFormat("judge/vocabulary.txt.gz", 1),
    **{factor: PartFormat(f"judge/{factor}.klm", 1) for factor in FACTORS},
    "trees": PartFormat("judge/trees.txt", 1),
    "encoder": PartFormat("judge/encoder/encoder.json", 1),
    "thorough_trees": PartFormat("judge/thorough-trees.txt", 1),
    "rules": PartFormat("judge/textbook.json", 1),
    "lessons": PartFormat("lessons.json", 2),
    "answers": PartFormat("answers/provenances.json", 1),
}
MOSES_INI = PART_FORMATS["decoder"].file

_FEATURE_NAMES = re.compile(rb"feature_names=([ -~]*)")
_FORMAT_1_PROPOSERS = (
    *("chinese_form", "look_alike", "conjugation", "katakana", "transitivity"),
    *("word_choice", "okurigana", "homophone", "kana"),
)


def path_of(part: str, folder: Path) -> Path:
    return folder / PART_FORMATS[part].file


def parts_in(folder: Path, *, format_1: bool = False) -> dict[str, Part]:
    """What the files show of a model that was just built, or whose format named no parts."""
    proposers = _FORMAT_1_PROPOSERS if format_1 else tuple(KIND_OF_PROPOSER)
    uses = {name: _features(path_of(name, folder)) for name in ("trees", "thorough_trees")}
    uses["vocabulary"] = proposers
    return {
        name: Part(version=1 if format_1 else version, uses=uses.get(name, ()))
        for name, (file, version) in PART_FORMATS.items()
        if (folder / file).is_file()
    }


def read_json(path: Path, shape: type[T]) -> T:
    try:
        return TypeAdapter(shape).validate_json(path.read_bytes())
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise ModelError(f"{path.name} is damaged: {field} {first['msg']}") from error


def require_known(what: str, names: Iterable[str], known: Container[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        raise ModelError(
            f"the model needs {what} that this release lacks ({', '.join(unknown)}): "
            "upgrade Tensaku"
        )


def _features(trees: Path) -> tuple[str, ...]:
    if not trees.is_file():
        return ()
    # They stand in the header, ahead of megabytes of trees.
    with trees.open("rb") as lines:
        names = next(filter(None, map(_FEATURE_NAMES.match, lines)), None)
    return tuple(names[1].decode().split()) if names else ()
