"""Trains a model on an operator's data alone, by a recipe that suits its size."""

from functools import partial
from itertools import chain, islice
from pathlib import Path

from app.corpus.folded import folded_pairs
from app.japanese.factors import Factor
from app.model.folders import building
from app.model.lessons import LessonFile
from app.model.manifest import Manifest
from app.training.data import SpooledText, TrainingCorpus, TrainingData
from app.training.lm.estimation import pruning_for
from app.training.pipeline import Build, Stage, run
from app.training.progress import Progress, silent, track
from app.training.recipe import LanguageModelRecipe, Recipe, TableRecipe, TuningRecipe, ViewRecipe
from app.training.settings import DEFAULT_SETTINGS, TrainingSettings
from app.training.stages.decoders import build_decoders
from app.training.stages.factors import build_factor_models
from app.training.stages.folds import hold_out_fold
from app.training.stages.judge import fit_judge
from app.training.stages.teaching import write_lessons

# From this many pairs on, the table drops changes that were seen once.
_MANY_PAIRS = 20_000
_MOST_HELD_OUT = 8000

JUDGE_EXAMPLES = 1000
"""The faulty sentences that must be held out for a judge, which takes four times as many pairs."""
_FACTOR_ORDERS: dict[Factor, int] = {"lemmas": 3, "grammar": 5}
_FACTOR_SENTENCES = 500_000
_TREES = 200
_JUDGED_CONFIDENCE = 0.5


def train_from_scratch(
    data: TrainingData,
    out: Path,
    *,
    name: str,
    settings: TrainingSettings = DEFAULT_SETTINGS,
    progress: Progress = silent,
) -> Manifest:
    """Writes a sealed model to `out`."""
    with building(out) as folder:
        given = list(folded_pairs(track(data.pairs, "reading pairs", progress)))
        pairs = [pair for pair in given if pair.source != pair.target]
        unchanged = (pair.source for pair in given if pair.source == pair.target)
        texts = track(chain(unchanged, data.correct, data.native), "reading text", progress)
        native = SpooledText(texts, folder.parent)
        native_size = native.characters
        corpus = TrainingCorpus(
            pairs,
            native.__iter__,
            rejections=list(data.rejections),
            description={"pairs": len(pairs), "native_characters": native_size, **data.description},
        )
        stages: list[Stage] = [hold_out_fold, build_decoders, _judge_if_enough]
        if corpus.rejections:
            stages.append(partial(write_lessons, LessonFile()))
        recipe = _recipe(name, settings, corpus, native_size)
        return run(Build(recipe, corpus, folder, progress), stages)


def _recipe(
    name: str, settings: TrainingSettings, corpus: TrainingCorpus, native_size: int
) -> Recipe:
    tokenisation = settings.tokenisation or "characters"
    order = settings.order_for(tokenisation)
    corrected_size = sum(len(pair.target) for pair in corpus.pairs)
    # Far more native text would drown the corrections, so then each has a model of its own.
    models = (
        (
            LanguageModelRecipe(text="native", order=order, prune=pruning_for(native_size)),
            LanguageModelRecipe(text="corrections", order=order, prune=pruning_for(corrected_size)),
        )
        if native_size > 5 * corrected_size
        else (LanguageModelRecipe(order=order, prune=pruning_for(native_size + corrected_size)),)
    )
    held = min(len(corpus.pairs) // 4, _MOST_HELD_OUT)
    return Recipe(
        name=name,
        seed=settings.seed,
        tokenisation=tokenisation,
        table=TableRecipe(
            min_count=1 if len(corpus.pairs) < _MANY_PAIRS else 2,
            native_sentences=min(len(corpus.pairs), 200_000),
        ),
        language_models=models,
        tuning=TuningRecipe(
            metric=settings.metric, pairs=held, native_sentences=held, iterations=5
        ),
    )


def _judge_if_enough(build: Build) -> None:
    for fold in build.folds:
        if sum(not each.is_correct for each in chain(*fold.unseen.values())) >= JUDGE_EXAMPLES:
            seen = chain((pair.target for pair in fold.seen), build.corpus.native())
            text = dict.fromkeys(islice(seen, _FACTOR_SENTENCES))
            prune = pruning_for(sum(map(len, text)))
            views = {name: ViewRecipe(order=n, prune=prune) for name, n in _FACTOR_ORDERS.items()}
            build_factor_models(views, build, text)
            # An operator has little correct text, so the corrections must count in full.
            fit_judge(_TREES, build, later_weight=1)
            build.facts["min_confidence"] = _JUDGED_CONFIDENCE
