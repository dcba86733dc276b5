"""The tagger's stages: it learns synthetic errors first, and then real ones."""

import pickle
import random
import time
from functools import partial
from itertools import chain, islice
from pathlib import Path

import torch

from app.neural.tagger import Label
from app.smt.files import replacing
from app.text.changes import Edited
from app.training.data import edited
from app.training.pipeline import Build, Fold, once
from app.training.recipe import TaggerRecipe
from app.training.stages.folds import turns_in_an_epoch
from app.training.stages.synthesis import drawn, error_generator
from app.training.tagger.network import Network, fit
from app.training.tagger.tagged import Tagged, commonest_labels

_PART = 100_000
_WAIT_SECONDS = 0.2
_PRETRAINED = "pretrained.npz"


def synthesise(recipe: TaggerRecipe, build: Build) -> None:
    """Writes the synthetic sentences in parts, which `pretrain` reads as they come."""
    rng, pairs = random.Random(build.recipe.seed), build.corpus.pairs
    sentences = drawn(list(build.corpus.everyday()), recipe.sentences, rng)
    samples = error_generator(build, pairs).stream(sentences, rng)
    labels: list[Label] = []
    for path in _part_paths(recipe, build):
        part = [sample.edited for sample in islice(samples, _PART)]
        # The real pairs serve only to choose which edits get a label of their own.
        labels = labels or commonest_labels(part + edited(pairs), recipe.labels)
        with replacing(path) as draft:
            draft.write_bytes(pickle.dumps((labels, Tagged.of(part, labels))))


def pretrain(recipe: TaggerRecipe, build: Build) -> None:
    parts = (_await_part(build, path) for path in _part_paths(recipe, build))
    labels, first = next(parts)
    seed = build.recipe.seed
    torch.manual_seed(seed)
    network = Network(labels, recipe.size)
    data = chain([first], (part for _, part in parts))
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


def _part_paths(recipe: TaggerRecipe, build: Build) -> list[Path]:
    return [build.folder.parent / f"part-{n}.pickle" for n in range(0, recipe.sentences, _PART)]


def _await_part(build: Build, path: Path) -> tuple[list[Label], Tagged]:
    while not path.exists():
        for task in build.background:
            if task.ready():
                task.get()  # raises what ended it early
        time.sleep(_WAIT_SECONDS)
    labels, part = pickle.loads(path.read_bytes())
    return labels, part
