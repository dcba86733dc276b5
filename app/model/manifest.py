"""`manifest.json`: what a model folder holds, and how it was made."""

import hashlib
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from app.errors import ModelError
from app.japanese.morphology import DICTIONARY
from app.model.parts import MOSES_INI, PART_FORMATS, Part, parts_in, read_json, require_known
from app.smt.tokenisers import Tokenisation

MANIFEST = "manifest.json"
FORMAT_VERSION = 2

Effort = Literal["thorough", "fast"]
HintThresholds = dict[Effort, Annotated[float, Field(gt=0, le=1)]]
"""A model gives no hints at an effort that is not named."""


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True)

    format_version: int = 1
    name: str
    tokenisation: Tokenisation = "characters"
    dictionary: str = DICTIONARY
    min_confidence: float = Field(default=0.0, ge=0, le=1)
    min_hint_confidence: HintThresholds = {}
    parts: dict[str, Part] = {}
    parent: str | None = None
    data: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    scores: dict[str, Any] = {}
    checksums: dict[str, str] = {}


def write_manifest(folder: Path, manifest: Manifest) -> Manifest:
    """Seals a finished folder with its parts, and the checksums of all its files but prose."""
    checksums = {
        path.relative_to(folder).as_posix(): _checksum(path)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path != folder / MANIFEST and path.suffix != ".md"
    }
    parts = manifest.parts or parts_in(folder)
    sealed = manifest.model_copy(
        update={"format_version": FORMAT_VERSION, "parts": parts, "checksums": checksums}
    )
    (folder / MANIFEST).write_text(sealed.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return sealed


def read_manifest(folder: Path) -> Manifest:
    """The folder's manifest; a bare Moses model is taken for a character model."""
    path = folder / MANIFEST
    if not path.is_file():
        if not (folder / MOSES_INI).is_file():
            raise ModelError(f"{folder} is no model: it has neither {MANIFEST} nor {MOSES_INI}")
        return Manifest(name=folder.resolve().name, parts=parts_in(folder, format_1=True))
    manifest = read_json(path, Manifest)
    if manifest.format_version > FORMAT_VERSION:
        raise ModelError(
            f"the model has format {manifest.format_version}, and this release reads up to "
            f"{FORMAT_VERSION}: upgrade Tensaku"
        )
    if manifest.format_version == 1:
        return manifest.model_copy(update={"parts": parts_in(folder, format_1=True)})
    return manifest


def usable_manifest(folder: Path) -> Manifest:
    """Refuses a damaged model, and one that this release would not read as it was trained."""
    manifest = read_manifest(folder)
    verify_files(folder, manifest)
    if manifest.dictionary != DICTIONARY:
        raise ModelError(
            f"the model was trained with the dictionary {manifest.dictionary}, and this "
            f"installation has {DICTIONARY}"
        )
    if "decoder" not in manifest.parts:
        raise ModelError(f"the model lacks its decoder, {MOSES_INI}")
    if ("encoder" in manifest.parts) != ("thorough_trees" in manifest.parts):
        raise ModelError("the model has only one of the parts encoder and thorough_trees")
    require_known("parts", manifest.parts, PART_FORMATS)
    for name, part in manifest.parts.items():
        file, version = PART_FORMATS[name]
        if not 1 <= part.version <= version:
            raise ModelError(
                f"the model's part {name} has version {part.version}, and this release reads "
                f"up to version {version}"
            )
        if not (folder / file).is_file():
            raise ModelError(f"the model lacks its file {file}")
    return manifest


def verify_files(folder: Path, manifest: Manifest) -> None:
    for name, checksum in manifest.checksums.items():
        path = folder / name
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise ModelError(f"{MANIFEST} names a file outside the model: {name}")
        if not path.is_file():
            raise ModelError(f"the model lacks its file {name}")
        if _checksum(path) != checksum:
            raise ModelError(f"the model's file {name} is damaged: its checksum differs")


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
