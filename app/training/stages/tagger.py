"""The tagger's stages: it learns synthetic errors first, and then real ones."""

import pickle
import random
import time
from collections.abc import Iterable
from functools import partial
from itertools import chain, islice
from pathlib import Path

import torch

from app.corpus.records import Pair
from app.japanese.alignment import changes_between
from app.neural.tagger import Label
from app.smt.files import replacing
from app.training.pipeline import Build, Fold
from app.training.recipe import TaggerRecipe
from app.training.stages.synthesis import drawn, error_generator
from app.training.tagger.network import Network, fit
from app.training.tagger.tagged import EditedSentence, Tagged, commonest_labels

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
        part: list[EditedSentence] = [(s.source, s.changes) for s in islice(samples, _PART)]
        # The real pairs serve only to choose which edits get a label of their own.
        labels = labels or commonest_labels(part + _edited(pairs), recipe.labels)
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
    whole = Fold(build.folder, list(build.corpus.pairs), {}, [])
    build.map("fine-tuning the taggers", partial(_fine_tune, recipe), [*build.folds, whole])


def _fine_tune(recipe: TaggerRecipe, build: Build, fold: Fold) -> None:
    """Real pairs, among as much synthetic and correct text, so that nothing is forgotten."""
    lightest = min(pair.weight for pair in fold.seen)
    unseen = {example.source for example in fold.correct}
    look_alikes = (text for text in build.corpus.look_alikes if text not in unseen)
    pairs = [*fold.seen, *(Pair(text, text, weight=lightest) for text in look_alikes)]
    everyday, generator = list(build.corpus.everyday()), error_generator(build, pairs, 1)
    network = Network.load(build.folder.parent / _PRETRAINED)
    rng = random.Random(build.recipe.seed)
    by_source: dict[str, list[Pair]] = {}
    for pair in pairs:
        by_source.setdefault(pair.source, []).append(pair)
    turns = [rivals for rivals in by_source.values() for _ in range(rivals[0].weight // lightest)]
    parts = []
    for _ in range(recipe.epochs):
        chosen = [rng.choice(rivals) for rivals in turns]
        targets = [pair.target for pair in chosen]
        examples = _edited(chosen)
        texts = [*targets, *drawn(everyday, len(chosen) // 2, rng)]
        examples += [(s.source, s.changes) for s in generator.stream(texts, rng)]
        correct = [*rng.sample(targets, len(chosen) // 4), *drawn(everyday, len(chosen) // 4, rng)]
        examples += [(sentence, ()) for sentence in correct]
        parts.append(Tagged.of(examples, network.labels))
    total = sum(len(part.lengths) for part in parts)
    fit(network, parts, total, rate=0.0012, dropout=0.15, seed=build.recipe.seed)
    network.save(build.path("tagger", fold.folder))


def _edited(pairs: Iterable[Pair]) -> list[EditedSentence]:
    return [(pair.source, changes_between(pair.source, pair.target)) for pair in pairs]


def _part_paths(recipe: TaggerRecipe, build: Build) -> list[Path]:
    return [build.folder.parent / f"part-{n}.pickle" for n in range(0, recipe.sentences, _PART)]


def _await_part(build: Build, path: Path) -> tuple[list[Label], Tagged]:
    while not path.exists():
        for task in build.background:
            if task.ready():
                task.get()  # raises what ended it early
        time.sleep(_WAIT_SECONDS)
    labels, part = pickle.loads(path.read_bytes())
    path.unlink()
    return labels, part
