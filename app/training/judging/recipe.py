"""The `[judge]` part of a recipe."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from app.training.settings import Order, StrictSettings


class ViewRecipe(StrictSettings):
    order: Order
    prune: tuple[NonNegativeInt, ...] = ()


class TaggerRecipe(StrictSettings):
    size: int = Field(default=192, ge=8, le=1024)
    labels: int = Field(default=2000, ge=2, le=30_000)
    sentences: PositiveInt = 1_000_000
    epochs: PositiveInt = 3


class JudgeRecipe(StrictSettings):
    everyday: dict[str, PositiveFloat] = Field(min_length=1)
    synthetic_pairs: NonNegativeInt = 300_000
    correct_sentences: NonNegativeInt = 10_000
    look_alikes: tuple[str, ...] = ()
    folds: int = Field(default=4, ge=2, le=20)
    trees: PositiveInt = 600
    min_confidence: float = Field(default=0.5, ge=0, le=1)
    views: dict[Literal["lemmas", "grammar", "arguments", "sounds"], ViewRecipe] = Field(
        default_factory=dict
    )
    tagger: TaggerRecipe | None = None
