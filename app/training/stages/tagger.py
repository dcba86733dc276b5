"""The tagger's stages: it learns synthetic errors first, and then real ones."""

import random
from functools import partial
from itertools import chain

import torch

from app.text.changes import Edited
from app.training.data import edited
from app.training.pipeline import Build, Fold, once
from app.training.recipe import TaggerRecipe
from app.training.stages.folds import turns_in_an_epoch
from app.training.stages.synthesis import drawn, error_generator, synthetic_parts
from app.training.tagger.network import Network, fit
from app.training.tagger.tagged import Tagged, commonest_labels

_PRETRAINED = "pretrained.npz"


def pretrain(recipe: TaggerRecipe, build: Build) -> None:
    first = next(synthetic_parts(recipe.sentences, build))
    # The real pairs serve only to choose which edits get a label of their own.
    labels = commonest_labels(first + edited(build.corpus.pairs), recipe.labels)
    seed = build.recipe.seed
    torch.manual_seed(seed)
    network = Network(labels, recipe.size)
    data = (Tagged.of(part, labels) for part in synthetic_parts(recipe.sentences, build))
    fit(network, data, recipe.sentences, rate=0.005, dropout=0, seed=seed, progress=build.progress)
    network.save(build.folder.parent / _PRETRAINED)


def fine_tune(recipe: TaggerRecipe, build: Build) -> None:
    """Each fold's tagger, and the model's own."""
    build.map(
        "fine-tuning the taggers", partial(_fine_tune_once, recipe), [*build.folds, build.whole()]
    )


def _fine_tune_once(recipe: TaggerRecipe, build: Build, fold: Fold) -> None:
    once(f"tagger-{fold.folder.name}", partial(_fine_tune, recipe, fold))(build)


def _fine_tune(recipe: TaggerRecipe, fold: Fold, build: Build) -> None:
    """Real pairs, among as much synthetic and correct text, so that nothing is forgotten."""
    turns = turns_in_an_epoch(build, fold)
    pairs = list(chain(*turns))
    everyday, generator = list(build.corpus.everyday()), error_generator(build, pairs, 1)
    network = Network.load(build.folder.parent / _PRETRAINED)
    rng = random.Random(build.recipe.seed)
    parts = []
    for _ in range(recipe.epochs):
        chosen = [rng.choice(rivals) for rivals in turns]
        targets = [pair.target for pair in chosen]
        examples = edited(chosen)
        texts = [*targets, *drawn(everyday, len(chosen) // 2, rng)]
        examples += [sample.edited for sample in generator.stream(texts, rng)]
        correct = [*rng.sample(targets, len(chosen) // 4), *drawn(everyday, len(chosen) // 4, rng)]
        examples += [Edited(sentence) for sentence in correct]
        parts.append(Tagged.of(examples, network.labels))
    total = sum(len(part.lengths) for part in parts)
    fit(network, parts, total, rate=0.0012, dropout=0.15, seed=build.recipe.seed)
    network.save(build.path("tagger", fold.folder))
