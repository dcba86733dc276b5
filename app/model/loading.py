"""Builds the parts that a model names."""

import ctypes
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakValueDictionary

from safetensors import SafetensorError

from app.errors import ModelError
from app.grammar.catalogue import KIND_OF_PROPOSER
from app.japanese.factors import FACTORS, Factor
from app.japanese.vocabulary import Vocabulary
from app.model.answers import Answers
from app.model.lessons import LessonFile
from app.model.manifest import MANIFEST, Effort, Manifest, usable_manifest
from app.model.parts import MOSES_INI, PART_FORMATS, path_of, require_known
from app.model.rule_records import RuleRecords, read_records
from app.neural.encoder import Encoder
from app.neural.tagger import Tagger
from app.smt.decoder import Decoder
from app.smt.fluency import Fluency
from app.smt.language_model import LanguageModel
from app.smt.tokenisers import tokenise

if TYPE_CHECKING:
    from lightgbm import Booster

T = TypeVar("T")

_encoders: WeakValueDictionary[tuple[str, ...], Encoder] = WeakValueDictionary()


@dataclass(frozen=True)
class LoadedModel:
    """It may do without any part but the decoder. Thread-safe."""

    manifest: Manifest
    decoder: Decoder
    factor_models: dict[Factor, LanguageModel]
    tagger: Tagger | None
    vocabulary: Vocabulary | None
    trees: "Booster | None"
    rule_records: RuleRecords | None
    lessons: LessonFile
    encoder: Encoder | None
    thorough_trees: "Booster | None"
    answers: Answers | None

    def at(self, effort: Effort) -> "LoadedModel":
        """With the parts that serve this effort. Without an encoder, both are the same."""
        if effort == "thorough" and self.encoder:
            return replace(self, trees=self.thorough_trees)
        return replace(self, encoder=None)

    def tokens(self, text: str) -> list[str]:
        return tokenise(text, self.manifest.tokenisation)

    @property
    def fluency(self) -> Fluency:
        return Fluency(self.decoder.language_models[0], self.manifest.tokenisation)


def load_model(folder: Path, cache_dir: Path | None = None) -> LoadedModel:
    """`cache_dir` keeps faster forms of the model's files between runs."""
    manifest = usable_manifest(folder)
    return load_parts(folder, manifest, Decoder.load(folder / MOSES_INI, cache_dir=cache_dir))


def load_parts(folder: Path, manifest: Manifest, decoder: Decoder) -> LoadedModel:
    def load(part: str, read: Callable[[Path], T]) -> T | None:
        return read(path_of(part, folder)) if part in manifest.parts else None

    def trees(part: str) -> "Booster | None":
        return load(part, lambda path: _read_trees(path, manifest.parts[part].uses))

    if vocabulary := manifest.parts.get("vocabulary"):
        require_known("proposers", vocabulary.uses, KIND_OF_PROPOSER)
    return LoadedModel(
        manifest,
        decoder,
        {name: LanguageModel(path_of(name, folder)) for name in FACTORS if name in manifest.parts},
        load("tagger", Tagger.load),
        load("vocabulary", Vocabulary.load),
        trees("trees"),
        load("rules", read_records),
        LessonFile.read(folder, manifest),
        load("encoder", partial(_shared_encoder, manifest)),
        trees("thorough_trees"),
        load("answers", Answers),
    )


def _shared_encoder(manifest: Manifest, path: Path) -> Encoder:
    """Models that were adapted from one base hold its encoder once in a process."""
    folder = Path(PART_FORMATS["encoder"].file).parent
    checksums = tuple(
        checksum for name, checksum in manifest.checksums.items() if Path(name).parent == folder
    )
    if not checksums:
        return _read_encoder(path)
    return _encoders.get(checksums) or _encoders.setdefault(checksums, _read_encoder(path))


def _read_encoder(path: Path) -> Encoder:
    try:
        encoder = Encoder(path)
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        raise ModelError(f"the model's encoder cannot be read: {error!r}") from error
    # Building the sessions frees over 100 MB of copies, which glibc would not give back by itself.
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
    return encoder


def _read_trees(path: Path, features: Sequence[str]) -> "Booster":
    # It is slow to import, and a model without trees has no use for it.
    import lightgbm

    try:
        trees = lightgbm.Booster(model_str=path.read_text(encoding="ascii"))
    except (OSError, ValueError, lightgbm.basic.LightGBMError) as error:
        raise ModelError(f"the judge's {path.name} cannot be read: {error}") from error
    if trees.feature_name() != list(features):
        raise ModelError(f"{path.name} reads other features than {MANIFEST} names")
    return trees
