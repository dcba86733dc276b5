"""Reads and writes moses.ini."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

from app.errors import ModelError
from app.smt.config import KINDS_WITH_A_FILE, Feature, FeatureKind, MosesConfig
from app.smt.files import reading_text, replacing

_Number = TypeVar("_Number", int, float)

_SETTINGS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "distortion-limit": ("distortion_limit", int),
    "stack": ("stack_size", int),
    "beam-threshold": ("beam_threshold", float),
    "max-phrase-length": ("max_phrase_length", int),
}
# Sections and arguments that are supported with one value only; `write_ini` spells them out.
_FIXED_SECTIONS = {"input-factors": "0", "mapping": "0 T 0"}
_DEFAULT_SECTIONS = {"output-factors": "0", "search-algorithm": "0", "inputtype": "0"}
_FACTORS = {"input-factor": "0", "output-factor": "0"}
_FIXED_ARGUMENTS = {
    "PhraseDictionaryMemory": _FACTORS,
    "LexicalReordering": {"type": "wbe-msd-bidirectional-fe-allff", **_FACTORS},
    "KENLM": {"factor": "0"},
}
_SYNONYMS = {"T 0": "0 T 0", "msd-bidirectional-fe": "wbe-msd-bidirectional-fe-allff"}
# These change no score.
_IGNORED_SECTIONS = ("threads", "verbose", "v", "n-best-factor")
_IGNORED_ARGUMENTS = ("order", "lazyken", "load", "tuneable", "verbosity")


def read_ini(path: Path) -> MosesConfig:
    """Relative paths are taken from the file's own folder. No other file is opened."""
    with reading_text(path) as lines:
        try:
            return _parse(_sections(lines), path.parent)
        except ModelError as error:
            raise ModelError(f"{path}: {error}") from None


def write_ini(config: MosesConfig, path: Path) -> None:
    """Paths are written relative to the file's own folder."""
    sections = {
        **_FIXED_SECTIONS,
        **{section: getattr(config, field) for section, (field, _) in _SETTINGS.items()},
        "feature": "\n".join(_feature_line(f, config, path.parent) for f in config.features),
        "weight": "\n".join(f"{f.name}= {' '.join(map(str, f.weights))}" for f in config.features),
    }
    with replacing(path) as draft:
        text = "\n".join(f"[{section}]\n{body}\n" for section, body in sections.items())
        draft.write_text(text, encoding="utf-8")


def _feature_line(feature: Feature, config: MosesConfig, folder: Path) -> str:
    arguments: dict[str, object] = {"name": feature.name}
    if feature.kind in ("PhraseDictionaryMemory", "LexicalReordering"):
        arguments["num-features"] = len(feature.weights)
    if feature.kind == "PhraseDictionaryMemory":
        arguments["table-limit"] = config.table_limit
    if feature.path:
        relative = arguments["path"] = os.path.relpath(feature.path, folder)
        if "#" in relative or relative.split() != [relative]:
            raise ModelError(f"a moses.ini cannot hold a path with a space or #: {relative}")
    arguments |= _FIXED_ARGUMENTS.get(feature.kind, {})
    return " ".join([feature.kind, *(f"{key}={value}" for key, value in arguments.items())])


def _sections(lines: Iterable[str]) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    current = None
    for number, raw in enumerate(lines, 1):
        line = " ".join(raw.partition("#")[0].split())
        if line.startswith("[") and line.endswith("]"):
            current = sections.setdefault(line[1:-1].strip(), [])
        elif line and current is None:
            raise ModelError(f"line {number} stands before any [section]: {line[:80]!r}")
        elif line and current is not None:
            current.append(line)
    return sections


def _parse(sections: dict[str, list[str]], folder: Path) -> MosesConfig:
    feature_lines, weight_lines = sections.pop("feature", []), sections.pop("weight", [])
    settings: dict[str, Any] = {"distortion_limit": -1}
    for section, lines in sections.items():
        value = " ".join(lines)
        only = (_FIXED_SECTIONS | _DEFAULT_SECTIONS).get(section)
        if section in _SETTINGS:
            field, convert = _SETTINGS[section]
            settings[field] = _number(convert, value, f"[{section}]")
        elif section not in _IGNORED_SECTIONS and _SYNONYMS.get(value, value) != only:
            raise ModelError(f"[{section}] {value[:80]} is not supported")

    weights = _weights(weight_lines)
    unnamed: Counter[str] = Counter()
    features = []
    for line in feature_lines:
        kind, arguments = _split_feature(line)
        if "name" not in arguments:
            arguments["name"] = f"{kind}{unnamed[kind]}"
            unnamed[kind] += 1
        if kind == "PhraseDictionaryMemory" and "table-limit" in arguments:
            settings["table_limit"] = _number(int, arguments.pop("table-limit"), "table-limit")
        features.append(_feature(kind, arguments, weights, folder))
    for name in weights.keys() - {feature.name for feature in features}:
        raise ModelError(f"[weight] names {name}, which is not a feature")
    return MosesConfig(tuple(features), **settings)


def _weights(lines: list[str]) -> dict[str, tuple[float, ...]]:
    weights = {}
    for line in lines:
        name, equals, values = map(str.strip, line.partition("="))
        if not equals:
            raise ModelError(f"expected NAME= WEIGHTS in [weight], found {line[:80]!r}")
        if name in weights:
            raise ModelError(f"[weight] names {name} twice")
        weights[name] = tuple(_number(float, value, name) for value in values.split())
    return weights


def _split_feature(line: str) -> tuple[FeatureKind, dict[str, str]]:
    kind, *words = line.split()
    if kind not in get_args(FeatureKind):
        supported = ", ".join(get_args(FeatureKind))
        raise ModelError(f"the feature {kind[:80]} is not supported; these are: {supported}")
    arguments = {}
    for word in words:
        key, equals, arguments[key] = word.partition("=")
        if not equals:
            raise ModelError(f"expected key=value after {kind}, found {word[:80]!r}")
    return cast(FeatureKind, kind), arguments


def _feature(
    kind: FeatureKind,
    arguments: dict[str, str],
    weights: dict[str, tuple[float, ...]],
    folder: Path,
) -> Feature:
    name = arguments.pop("name")
    size = _number(int, arguments.pop("num-features", "1"), "num-features")
    path = arguments.pop("path", None) if kind in KINDS_WITH_A_FILE else None
    for key, value in arguments.items():
        only = _FIXED_ARGUMENTS.get(kind, {}).get(key)
        if key not in _IGNORED_ARGUMENTS and _SYNONYMS.get(value, value) != only:
            raise ModelError(f"{key}={value} of {kind} is not supported")
    if not 1 <= size <= 6:
        raise ModelError(f"num-features={size} of {kind} is not supported")
    values = weights.get(name, (1.0,) * size)
    if len(values) != size:
        raise ModelError(f"{name} has {len(values)} weights but num-features is {size}")
    if path and "\0" in path:
        raise ModelError(f"the path of {name} holds a NUL character")
    return Feature(kind, name, values, _file(kind, folder / path) if path else None)


def _file(kind: FeatureKind, path: Path) -> Path:
    # Moses finds a reordering table that is named without its .gz.
    zipped = Path(f"{path}.gz")
    return zipped if kind == "LexicalReordering" and zipped.exists() and not path.exists() else path


def _number(convert: Callable[[str], _Number], text: str, owner: str) -> _Number:
    try:
        return convert(text)
    except ValueError:
        wanted = "a whole number" if convert is int else "a number"
        raise ModelError(f"{owner} needs {wanted}, not {text[:80]!r}") from None
