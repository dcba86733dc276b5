"""Teaches the tagger: first on synthetic errors, then on real ones."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

import torch

from app.corpus.records import Pair
from app.correction.diffing import changes_between
from app.neural.tagger import Label
from app.training.judging.recipe import TaggerRecipe
from app.training.judging.synthesis import corrupted, drawn
from app.training.judging.tagged import EditedSentence, Tagged, commonest_labels
from app.training.judging.tagger_network import Network, fit
from app.training.progress import Progress
from app.training.synthetic.generator import ErrorGenerator

_PART = 100_000


Part = tuple[list[Label], Tagged]


def synthetic_parts(
    recipe: TaggerRecipe,
    everyday: Sequence[str],
    pairs: Sequence[Pair],
    generator: ErrorGenerator,
    seed: int,
) -> Iterator[Part]:
    """`pairs` serve only to choose which edits get a label of their own."""
    rng = random.Random(seed)
    samples = corrupted(drawn(everyday, recipe.sentences, rng), generator, rng)
    examples: Iterator[EditedSentence] = ((sample.source, sample.changes) for sample in samples)
    part = list(islice(examples, _PART))
    real = [(pair.source, changes_between(pair.source, pair.target)) for pair in pairs]
    labels = commonest_labels(part + real, recipe.labels)
    while part:
        yield labels, Tagged.of(part, labels)
        part = list(islice(examples, _PART))


def pretrain(
    recipe: TaggerRecipe, parts: Iterator[Part], out: Path, seed: int, progress: Progress
) -> None:
    labels, first = next(parts)
    torch.manual_seed(seed)
    network = Network(labels, recipe.size)
    data = chain([first], (part for _, part in parts))
    fit(network, data, recipe.sentences, rate=0.005, dropout=0, seed=seed, progress=progress)
    network.save(out)


def fine_tune(
    recipe: TaggerRecipe,
    pretrained: Path,
    everyday: Sequence[str],
    pairs: Sequence[Pair],
    generator: ErrorGenerator,
    out: Path,
    seed: int,
) -> None:
    """Real pairs, among as much synthetic and correct text, so that nothing is forgotten."""
    network = Network.load(pretrained)
    rng = random.Random(seed)
    by_source: dict[str, list[Pair]] = {}
    for pair in pairs:
        by_source.setdefault(pair.source, []).append(pair)
    lightest = min(pair.weight for pair in pairs)
    turns = [rivals for rivals in by_source.values() for _ in range(rivals[0].weight // lightest)]
    parts = []
    for _ in range(recipe.epochs):
        chosen = [rng.choice(rivals) for rivals in turns]
        targets = [pair.target for pair in chosen]
        examples: list[EditedSentence] = [
            (p.source, changes_between(p.source, p.target)) for p in chosen
        ]
        texts = [*targets, *drawn(everyday, len(chosen) // 2, rng)]
        examples += [(s.source, s.changes) for s in corrupted(texts, generator, rng)]
        correct = [*rng.sample(targets, len(chosen) // 4), *drawn(everyday, len(chosen) // 4, rng)]
        examples += [(sentence, ()) for sentence in correct]
        parts.append(Tagged.of(examples, network.labels))
    total = sum(len(part.lengths) for part in parts)
    fit(network, parts, total, rate=0.0012, dropout=0.15, seed=seed)
    network.save(out)
