"""Teaches a model new pairs without its training data. See docs/recipes.md."""

from functools import cache, partial
from itertools import chain
from pathlib import Path

from app.corpus.records import Pair
from app.errors import InputError
from app.model.folders import building
from app.model.manifest import Manifest, read_manifest
from app.model.parts import MOSES_INI
from app.smt.fluency import Fluency
from app.smt.language_model import LanguageModel
from app.smt.moses_ini import read_ini
from app.smt.phrase_table import read_phrase_table
from app.training.data import TrainingCorpus, TrainingData, folded_pairs
from app.training.frequencies import Frequencies
from app.training.pipeline import Build, Stage, run
from app.training.progress import Progress, silent, track
from app.training.recipe import LanguageModelRecipe, Recipe
from app.training.settings import DEFAULT_SETTINGS, TrainingSettings
from app.training.stages.inheriting import add_language_model, copy_base, merge_table
from app.training.stages.teaching import teach


def adapt(
    base: Path,
    data: TrainingData,
    out: Path,
    *,
    name: str,
    settings: TrainingSettings = DEFAULT_SETTINGS,
    progress: Progress = silent,
) -> Manifest:
    """Writes a sealed model to `out`. The base's weights, language models and judge stay."""
    parent = read_manifest(base)
    tokenisation = parent.tokenisation
    if settings.tokenisation not in (None, tokenisation):
        raise InputError(
            f"{parent.name} works on {tokenisation} and cannot be adapted to "
            f"{settings.tokenisation}: train from scratch instead"
        )

    @cache
    def frequencies() -> Frequencies:
        config = read_ini(base / MOSES_INI)
        table = track(read_phrase_table(config.phrase_table), "reading the table", progress)
        return Frequencies(table, Fluency(LanguageModel(config.language_models[0]), tokenisation))

    with building(out) as folder:
        given = chain(data.pairs, (Pair(text, text) for text in data.correct))
        pairs = list(folded_pairs(track(given, "reading pairs", progress)))
        changed = sum(pair.source != pair.target for pair in pairs)
        sizes = {"pairs": changed, "correct_sentences": len(pairs) - changed}
        corpus = TrainingCorpus(
            pairs,
            lambda: data.native,
            rejections=list(data.rejections),
            description={**sizes, **data.description},
        )
        model = LanguageModelRecipe(order=settings.order_for(tokenisation))
        recipe = Recipe(name=name, tokenisation=tokenisation, language_models=(model,))
        facts = {"settings": settings.model_dump(mode="json")}
        stages: list[Stage] = [
            partial(copy_base, base),
            add_language_model,
            partial(teach, frequencies),
            partial(merge_table, frequencies),
        ]
        return run(Build(recipe, corpus, folder, progress, facts=facts), stages)
