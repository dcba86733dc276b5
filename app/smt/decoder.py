"""A phrase-based decoder with Moses' features and scores. The search itself is in core/."""

from collections.abc import Sequence
from copy import copy
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, Self

from app.smt import _core
from app.smt.compiled_table import table_image
from app.smt.config import FeatureKind, MosesConfig
from app.smt.language_model import LanguageModel
from app.smt.moses_ini import read_ini

_UNLIMITED = 2**31


class Translation(NamedTuple):
    tokens: list[str]
    score: float
    features: list[float]  # unweighted, in the order of `MosesConfig.weights`
    phrases: list[tuple[int, int, int]]  # source start, source end, number of target tokens


class Evidence(NamedTuple):
    """What the table says of a phrase that matches `tokens[start:end]`."""

    start: int
    end: int
    scores: tuple[float, ...]  # natural logarithms
    pair_count: float  # c(f,e), or 0 if the table has no counts
    source_count: float  # c(f)


class SingleEdit(NamedTuple):
    start: int
    end: int
    replacement: tuple[str, ...]
    gain: float  # the best score with only this edit, less the best score of a copy
    lm_changes: tuple[float, ...]  # of each LM's score: natural logarithms, unweighted
    best: Evidence  # the phrase that gives `gain`
    longest: Evidence  # the phrase that makes the edit with the most context


class Decoder:
    """Safe to share between threads, which search without the GIL."""

    def __init__(self, config: MosesConfig, cache_dir: Path | None = None) -> None:
        self.language_models = [LanguageModel(path) for path in config.language_models]
        natives = [lm.native for lm in self.language_models]
        self._model = _core.Model(table_image(config, cache_dir), natives)
        self._configure(config)

    @classmethod
    def load(cls, ini: Path, cache_dir: Path | None = None) -> Self:
        return cls(read_ini(ini), cache_dir)

    def with_config(self, config: MosesConfig) -> Self:
        """A decoder with other weights or search settings, sharing this one's loaded files."""
        if _files(config) != _files(self.config):
            raise ValueError("the new configuration must use the same files")
        decoder = copy(self)
        decoder._configure(config)
        return decoder

    def best(self, tokens: Sequence[str]) -> Translation:
        return self.n_best(tokens, 1, distinct=False)[0]

    def n_best(self, tokens: Sequence[str], n: int, *, distinct: bool = True) -> list[Translation]:
        """The best derivations that survive the beam; if `distinct`, only the best of each text."""
        found = self._scorer.n_best(tokens, self._settings, n, distinct)
        return list(map(Translation._make, found))

    def single_edits(self, tokens: Sequence[str], limit: int, margin: float) -> list[SingleEdit]:
        """The best changes that one phrase can make, down to a gain of `-margin`.

        Each gives a different sentence. The beam and the table limit do not apply, and a token
        that the table cannot copy is charged as an unknown one.
        """
        found = self._scorer.single_edits(tokens, self._settings, limit, margin)
        return [
            SingleEdit(start, end, replacement, gain, changes, Evidence(*best), Evidence(*longest))
            for start, end, replacement, gain, changes, best, longest in found
        ]

    def _configure(self, config: MosesConfig) -> None:
        self.config = config
        self._scorer = _core.Scorer(self._model, config.weights, _layout(config))
        distortion_limit = config.distortion_limit if config.distortion_limit >= 0 else _UNLIMITED
        self._settings = _core.Settings(
            distortion_limit=min(distortion_limit, _UNLIMITED),
            table_limit=min(config.table_limit or _UNLIMITED, _UNLIMITED),
            stack_size=min(config.stack_size or _UNLIMITED, _UNLIMITED),
            longest_phrase=min(config.max_phrase_length, _UNLIMITED),
            beam_threshold=config.beam_threshold,
        )


def _files(config: MosesConfig) -> tuple[object, ...]:
    return config.phrase_table, config.table_scores, config.reordering_table, config.language_models


def _layout(config: MosesConfig) -> _core.Layout:
    *starts, spare = accumulate((len(feature.weights) for feature in config.features), initial=0)

    def places(kind: FeatureKind) -> list[int]:
        found = [at for at, f in zip(starts, config.features, strict=True) if f.kind == kind]
        return found or [spare]

    return _core.Layout(
        unknown=places("UnknownWordPenalty")[0],
        words=places("WordPenalty")[0],
        phrases=places("PhrasePenalty")[0],
        distortion=places("Distortion")[0],
        table=places("PhraseDictionaryMemory")[0],
        reordering=places("LexicalReordering")[0],
        lms=places("KENLM"),
    )
