"""Reads a model's JSON files."""

from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from app.errors import ModelError

T = TypeVar("T")


def read_json(path: Path, shape: type[T]) -> T:
    try:
        return TypeAdapter(shape).validate_json(path.read_bytes())
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise ModelError(f"{path.name} is damaged: {field} {first['msg']}") from error
