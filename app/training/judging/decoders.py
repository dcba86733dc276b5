"""The decoders of a judged model: its own, and one for each fold."""

import random
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

from app.corpus.records import Pair
from app.model.folders import PHRASE_TABLE
from app.model.manifest import MOSES_INI
from app.smt.config import MosesConfig
from app.smt.moses_ini import write_ini
from app.smt.phrase_table import write_phrase_table
from app.smt.tokenisers import tokenise
from app.training.data import TrainingCorpus
from app.training.judging.folds import Fold
from app.training.pipeline import STACK_SIZE, build_lm
from app.training.recipe import Recipe
from app.training.table.compact import compact_table
from app.training.table.edit_counts import EditCounts
from app.training.tuning import tune


def build_decoders(
    recipe: Recipe,
    corpus: TrainingCorpus,
    synthetic: Sequence[Pair],
    folds: Sequence[Fold],
    folder: Path,
) -> None:
    """All share the native language models, the synthetic pairs and the tuned weights."""
    shared = _counts(recipe, synthetic)

    def build(pairs: Sequence[Pair], into: Path) -> MosesConfig:
        table = compact_table([shared, _counts(recipe, pairs)], recipe.table.min_count)
        write_phrase_table(table, into / PHRASE_TABLE)
        paths = []
        for index, model in enumerate(recipe.language_models):
            paths.append((folder if model.text == "native" else into) / f"lm{index}.bin")
            if not paths[-1].exists():
                build_lm(recipe, model, TrainingCorpus(pairs, corpus.native), paths[-1])
        return MosesConfig.untuned(into / PHRASE_TABLE, paths, stack_size=STACK_SIZE)

    configs = {fold.folder: build(fold.seen, fold.folder) for fold in folds}
    configs[folder] = build(corpus.pairs, folder)
    first = folds[0]
    faulty = list(chain.from_iterable(first.unseen.values()))
    examples = random.Random(recipe.seed).sample(faulty, min(recipe.tuning.pairs, len(faulty)))
    examples += first.correct[: recipe.tuning.native_sentences]
    tuned, _ = tune(
        configs[first.folder], examples, recipe.tokenisation, recipe.tuning, recipe.seed
    )
    for into, config in configs.items():
        write_ini(config.with_weights(tuned.weights), into / MOSES_INI)


def _counts(recipe: Recipe, pairs: Sequence[Pair]) -> EditCounts:
    counts = EditCounts(recipe.table.context)
    for source, target, *_, weight in pairs:
        counts.add(
            tokenise(source, recipe.tokenisation), tokenise(target, recipe.tokenisation), weight
        )
    return counts
