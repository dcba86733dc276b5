"""`manifest.json`: what a model folder holds, and how it was made."""

import hashlib
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.errors import ModelError
from app.japanese.morphology import DICTIONARY
from app.smt.tokenisers import Tokenisation

MANIFEST = "manifest.json"
MOSES_INI = "moses.ini"
FORMAT_VERSION = 1


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True)

    format_version: int = FORMAT_VERSION
    name: str
    tokenisation: Tokenisation = "characters"
    dictionary: str = DICTIONARY
    min_confidence: float = Field(default=0.0, ge=0, le=1)
    parent: str | None = None
    data: dict[str, Any] = {}
    settings: dict[str, Any] = {}
    scores: dict[str, Any] = {}
    checksums: dict[str, str] = {}


def write_manifest(folder: Path, manifest: Manifest) -> Manifest:
    """Seals a finished folder with the checksums of all its files but the prose."""
    checksums = {
        path.relative_to(folder).as_posix(): _checksum(path)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path != folder / MANIFEST and path.suffix != ".md"
    }
    sealed = manifest.model_copy(update={"checksums": checksums})
    (folder / MANIFEST).write_text(sealed.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return sealed


def read_manifest(folder: Path) -> Manifest:
    """The folder's manifest; a bare Moses model is taken for a character model."""
    path = folder / MANIFEST
    if not path.is_file():
        if not (folder / MOSES_INI).is_file():
            raise ModelError(f"{folder} is no model: it has neither {MANIFEST} nor {MOSES_INI}")
        return Manifest(name=folder.resolve().name)
    try:
        manifest = Manifest.model_validate_json(path.read_bytes())
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise ModelError(f"{MANIFEST} is damaged: {field} {first['msg']}") from error
    if manifest.format_version > FORMAT_VERSION:
        raise ModelError(
            f"the model has format {manifest.format_version}, and this release reads up to "
            f"{FORMAT_VERSION}: upgrade Tensaku"
        )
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
