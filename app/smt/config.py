"""What a moses.ini says: features with their files and weights, and the search settings."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from typing import Any, Literal, Self

from app.errors import ModelError

FeatureKind = Literal[
    "UnknownWordPenalty",
    "WordPenalty",
    "PhrasePenalty",
    "Distortion",
    "PhraseDictionaryMemory",
    "LexicalReordering",
    "KENLM",
]
KINDS_WITH_A_FILE = ("PhraseDictionaryMemory", "LexicalReordering", "KENLM")

_WEIGHT_COUNTS = {"PhraseDictionaryMemory": (4, 5), "LexicalReordering": (6,)}
_LARGEST_WEIGHT = 1e12  # keeps every score finite


@dataclass(frozen=True, slots=True)
class Feature:
    kind: FeatureKind
    name: str
    weights: tuple[float, ...]
    path: Path | None = None

    def __post_init__(self) -> None:
        expected = _WEIGHT_COUNTS.get(self.kind, (1,))
        if len(self.weights) not in expected:
            allowed = " or ".join(map(str, expected))
            raise ModelError(f"{self.name} has {len(self.weights)} weights but takes {allowed}")
        if not all(abs(weight) <= _LARGEST_WEIGHT for weight in self.weights):
            raise ModelError(f"{self.name} has a weight outside ±{_LARGEST_WEIGHT:g}")
        if (self.path is None) == (self.kind in KINDS_WITH_A_FILE):
            raise ModelError(f"{self.name} {'takes no' if self.path else 'needs a'} path")


@dataclass(frozen=True, slots=True)
class MosesConfig:
    features: tuple[Feature, ...]
    distortion_limit: int = 0  # negative for none
    table_limit: int = 20  # 0 for none
    stack_size: int = 200  # 0 for no limit
    beam_threshold: float = 1e-5  # 0 for none
    max_phrase_length: int = 20

    def __post_init__(self) -> None:
        for name, times in Counter(feature.name for feature in self.features).items():
            if times > 1:
                raise ModelError(f"two features are named {name}")
        kinds = Counter(feature.kind for feature in self.features)
        for kind, times in kinds.items():
            if times > 1 and kind != "KENLM":
                raise ModelError(f"more than one {kind} is not supported")
        if not kinds["PhraseDictionaryMemory"] or not kinds["KENLM"]:
            raise ModelError("a model needs a PhraseDictionaryMemory and a KENLM feature")
        if self.table_limit < 0 or self.stack_size < 0:
            raise ModelError("table-limit and stack cannot be negative")
        if self.max_phrase_length < 1:
            raise ModelError("max-phrase-length must be 1 or more")
        if not 0 <= self.beam_threshold <= 1:
            raise ModelError("beam-threshold must lie between 0 and 1")

    @classmethod
    def untuned(cls, phrase_table: Path, language_models: Sequence[Path], **settings: Any) -> Self:
        """A monotone model with the weights that Moses' training starts from."""
        features = (
            Feature("UnknownWordPenalty", "UnknownWordPenalty0", (1.0,)),
            Feature("WordPenalty", "WordPenalty0", (-1.0,)),
            Feature("PhrasePenalty", "PhrasePenalty0", (0.2,)),
            Feature("PhraseDictionaryMemory", "TranslationModel0", (0.2,) * 4, phrase_table),
            *(Feature("KENLM", f"LM{i}", (0.5,), path) for i, path in enumerate(language_models)),
        )
        return cls(features, **settings)

    @property
    def phrase_table(self) -> Path:
        return self._paths_of("PhraseDictionaryMemory")[0]

    @property
    def table_scores(self) -> int:
        return next(len(f.weights) for f in self.features if f.kind == "PhraseDictionaryMemory")

    @property
    def reordering_table(self) -> Path | None:
        return next(iter(self._paths_of("LexicalReordering")), None)

    @property
    def language_models(self) -> list[Path]:
        return self._paths_of("KENLM")

    @property
    def paths(self) -> list[Path]:
        return [feature.path for feature in self.features if feature.path]

    @property
    def weights(self) -> tuple[float, ...]:
        """All weights in the order of the features, which is that of every feature vector."""
        return tuple(weight for feature in self.features for weight in feature.weights)

    @property
    def tunable(self) -> tuple[bool, ...]:
        return tuple(f.kind != "UnknownWordPenalty" for f in self.features for _ in f.weights)

    def with_weights(self, weights: Iterable[float]) -> Self:
        flat = [float(weight) for weight in weights]
        if len(flat) != len(self.weights):
            raise ValueError(f"expected {len(self.weights)} weights, got {len(flat)}")
        rest = iter(flat)
        features = (replace(f, weights=tuple(islice(rest, len(f.weights)))) for f in self.features)
        return replace(self, features=tuple(features))

    def with_language_model(self, path: Path, weight: float) -> Self:
        taken = {feature.name for feature in self.features}
        name = next(f"LM{i}" for i in count(len(self.language_models)) if f"LM{i}" not in taken)
        return replace(self, features=(*self.features, Feature("KENLM", name, (weight,), path)))

    def with_paths(self, move: Callable[[Path], Path]) -> Self:
        features = (replace(f, path=move(f.path)) if f.path else f for f in self.features)
        return replace(self, features=tuple(features))

    def _paths_of(self, kind: FeatureKind) -> list[Path]:
        return [feature.path for feature in self.features if feature.kind == kind and feature.path]
