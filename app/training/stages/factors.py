"""The language models of the factors: lemmas, parts of speech and the like."""

from collections.abc import Collection, Mapping

from app.japanese.factors import FACTORS, Factor
from app.japanese.morphology import analyse
from app.training.lm.estimation import build_language_model
from app.training.pipeline import Build
from app.training.recipe import ViewRecipe


def build_factor_models(
    views: Mapping[Factor, ViewRecipe], build: Build, text: Collection[str] | None = None
) -> None:
    """Of the native text, unless another is given."""
    for factor, model in views.items():
        tokens = map(FACTORS[factor], map(analyse, text or build.corpus.native()))
        build_language_model(tokens, build.path(factor), model.order, model.prune, build.progress)
