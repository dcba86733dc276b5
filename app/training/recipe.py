"""A recipe: the data and settings that a model is made from. See docs/recipes.md."""

import tomllib
from pathlib import Path
from typing import Literal, Self

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from app.errors import InputError
from app.japanese.factors import Factor
from app.model.manifest import HintThresholds
from app.smt.tokenisers import Tokenisation
from app.training.settings import Metric, Order, Seed, StrictSettings


class PairFile(StrictSettings):
    file: str
    weight: PositiveInt = 1
    alignment: str | None = None
    own: bool = False


class TableRecipe(StrictSettings):
    extraction: Literal["compact", "full"] = "compact"
    context: int = Field(default=2, ge=0, le=4)
    min_count: PositiveInt = 1
    max_length: int = Field(default=7, ge=1, le=20)
    native_sentences: NonNegativeInt = 0
    dictionary: bool = False


class LanguageModelRecipe(StrictSettings):
    text: Literal["native", "corrections", "both"] = "both"
    order: Order = 5
    prune: tuple[NonNegativeInt, ...] = ()


class TuningRecipe(StrictSettings):
    metric: Metric = "f0.5"
    pairs: NonNegativeInt = 500
    native_sentences: NonNegativeInt = 500
    iterations: NonNegativeInt = 8
    n_best: PositiveInt = 30


class ViewRecipe(StrictSettings):
    order: Order
    prune: tuple[NonNegativeInt, ...] = ()


class TaggerRecipe(StrictSettings):
    size: int = Field(default=192, ge=8, le=1024)
    labels: int = Field(default=2000, ge=2, le=30_000)
    sentences: PositiveInt = 1_000_000
    epochs: PositiveInt = 3


class EncoderRecipe(StrictSettings):
    pretrained: str = Field(default="FacebookAI/xlm-roberta-base", min_length=1)
    replacements: int = Field(default=3000, ge=2, le=30_000)
    sentences: PositiveInt = 15_000
    epochs: PositiveInt = 1


class JudgeRecipe(StrictSettings):
    everyday: dict[str, PositiveFloat] = Field(min_length=1)
    synthetic_pairs: NonNegativeInt = 300_000
    correct_sentences: NonNegativeInt = 10_000
    look_alikes: tuple[str, ...] = ()
    folds: int = Field(default=4, ge=2, le=20)
    fitted_folds: PositiveInt | None = None
    trees: PositiveInt = 600
    min_confidence: float = Field(default=0.5, ge=0, le=1)
    min_hint_confidence: HintThresholds = Field(default_factory=dict)
    views: dict[Factor, ViewRecipe] = Field(default_factory=dict)
    tagger: TaggerRecipe | None = None
    encoder: EncoderRecipe | None = None


class Recipe(StrictSettings):
    name: str = Field(min_length=1)
    seed: Seed = 0
    tokenisation: Tokenisation = "characters"
    pairs: tuple[PairFile, ...] = ()
    native: tuple[str, ...] = ()
    attach: tuple[str, ...] = ()
    table: TableRecipe = TableRecipe()
    language_models: tuple[LanguageModelRecipe, ...] = Field((LanguageModelRecipe(),), min_length=1)
    tuning: TuningRecipe = TuningRecipe()
    judge: JudgeRecipe | None = None

    @model_validator(mode="after")
    def _settings_agree(self) -> Self:
        if self.table.extraction != "full" and any(pairs.alignment for pairs in self.pairs):
            raise ValueError('an alignment file needs table.extraction = "full"')
        if self.table.dictionary and self.tokenisation != "words":
            raise ValueError('table.dictionary needs tokenisation = "words"')
        return self


def read_recipe(path: Path) -> Recipe:
    try:
        return Recipe.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not TOML in UTF-8: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        raise InputError(": ".join(filter(None, (str(path), key, first["msg"])))) from error
