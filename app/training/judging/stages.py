"""The stages of building a judged model. They meet only in files, so any process can run one."""

import pickle
import random
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, count, filterfalse
from pathlib import Path
from typing import Any

from app.corpus.examples import Example
from app.corpus.records import Pair
from app.correction.judge.advisers import (
    JUDGE_FOLDER,
    TAGGER,
    TEXTBOOK,
    VOCABULARY,
    Advisers,
    view_path,
)
from app.japanese.factors import FACTORS
from app.japanese.morphology import analyse
from app.japanese.usage import Usage
from app.model.manifest import MOSES_INI
from app.neural.tagger import Tagger
from app.smt.decoder import Decoder
from app.smt.files import replacing
from app.training.judging.decoders import build_decoders
from app.training.judging.fitting import Labelled, label_candidates, later_passes
from app.training.judging.folds import Fold, split
from app.training.judging.indexing import index_words
from app.training.judging.recipe import JudgeRecipe
from app.training.judging.synthesis import corrupted, drawn, is_held_out, weighted_mix
from app.training.judging.trials import try_rules
from app.training.lm.estimation import build_language_model
from app.training.progress import Progress, silent, track
from app.training.recipe import Recipe
from app.training.sources import read_native, read_sources
from app.training.synthetic.generator import ErrorGenerator
from app.training.synthetic.replay import mine_edits

# An edit that all folds learn by replay must be so common that no one sentence gives it away.
_SHARED_PATTERN_SOURCES = 4
_WAIT_SECONDS = 0.2
_USAGE = "usage.pickle"
_PRETRAINED = "pretrained.npz"


@dataclass
class Stages:
    recipe: Recipe
    judge: JudgeRecipe
    data: Path
    home: Path
    folder: Path
    scratch: Path

    def __post_init__(self) -> None:
        corpus = read_sources(self.recipe, self.data, self.home)
        self.corpus = replace(corpus, native=lambda: _learnable(corpus.native()))
        self.judge_folder = self.folder / JUDGE_FOLDER
        self.judge_folder.mkdir(exist_ok=True)

    def usage(self, progress: Progress = silent) -> None:
        sentences = track(self.corpus.native(), "building the usage", progress)
        usage = Usage.build(map(analyse, sentences))
        (self.scratch / _USAGE).write_bytes(pickle.dumps(usage))
        index_words(usage).save(self.judge_folder / VOCABULARY)

    def views(self) -> None:
        for view, model in self.judge.views.items():
            tokens = map(FACTORS[view], map(analyse, self.corpus.native()))
            path = view_path(self.judge_folder, view)
            build_language_model(tokens, path, order=model.order, prune=model.prune)

    def decoders(self) -> None:
        rng = random.Random(self.recipe.seed)
        sentences = drawn(self._everyday[0], self.judge.synthetic_pairs, rng)
        generator = self._generator(self.corpus.pairs, _SHARED_PATTERN_SOURCES)
        pairs = [Pair(each.source, each.target) for each in corrupted(sentences, generator, rng)]
        build_decoders(self.recipe, self.corpus, pairs, self._folds, self.folder)

    def textbook(self) -> None:
        examples = [Example(text, (text,)) for part in self._look_alikes for text in part]
        for fold in self._folds:
            examples += chain(fold.correct, *fold.unseen.values())
        try_rules(examples).save(self.judge_folder / TEXTBOOK)

    def synthesise(self) -> None:
        """Writes the tagger's synthetic sentences, which `pretrain` reads as they come."""
        if self.judge.tagger:
            from app.training.judging.tagger_training import synthetic_parts

            pairs, seed = self.corpus.pairs, self.recipe.seed
            generator = self._generator(pairs, _SHARED_PATTERN_SOURCES)
            parts = synthetic_parts(self.judge.tagger, self._everyday[0], pairs, generator, seed)
            for number, part in enumerate(parts):
                with replacing(self._part_path(number)) as draft:
                    draft.write_bytes(pickle.dumps(part))

    def pretrain(self, is_synthesised: Callable[[], bool], progress: Progress = silent) -> None:
        if self.judge.tagger:
            from app.training.judging.tagger_training import pretrain

            parts, out = self._parts(is_synthesised), self.scratch / _PRETRAINED
            pretrain(self.judge.tagger, parts, out, self.recipe.seed, progress)

    def fine_tune(self, number: int | None) -> None:
        """The tagger of that fold, or else the model's own."""
        if self.judge.tagger:
            from app.training.judging.tagger_training import fine_tune

            folder, seen = self.judge_folder, self.corpus.pairs
            if number is not None:
                folder, seen = self._folds[number].folder, self._folds[number].seen
            lightest = min(pair.weight for pair in seen)
            others = (part for n, part in enumerate(self._look_alikes) if n != number)
            pairs = [
                *seen,
                *(Pair(text, text, weight=lightest) for part in others for text in part),
            ]
            fine_tune(
                self.judge.tagger,
                self.scratch / _PRETRAINED,
                self._everyday[0],
                pairs,
                self._generator(pairs, 1),
                folder / TAGGER,
                self.recipe.seed,
            )

    def label(self, number: int) -> list[Labelled]:
        fold = self._folds[number]
        decoder = Decoder.load(fold.folder / MOSES_INI)
        advisers = Advisers.load(self.judge_folder, decoder, self.recipe.tokenisation)
        if self.judge.tagger:
            advisers = replace(advisers, tagger=Tagger.load(fold.folder / TAGGER))
        lightest = min(fold.unseen, default=1)
        look_alikes = [Example(text, (text,)) for text in self._look_alikes[number]]
        parts = [label_candidates(fold.correct, advisers), label_candidates(look_alikes, advisers)]
        for weight, examples in fold.unseen.items():
            parts.append(label_candidates(examples, advisers, weight / lightest))
            parts.append(label_candidates(later_passes(examples), advisers, weight / lightest / 2))
        return parts

    @cached_property
    def _folds(self) -> list[Fold]:
        correct = self._everyday[1][: self.judge.correct_sentences]
        return split(self.corpus.pairs, correct, self.judge.folds, self.scratch)

    @cached_property
    def _look_alikes(self) -> list[list[str]]:
        """Correct sentences that look like errors, a part for each fold."""
        texts = list(dict.fromkeys(read_native(self.home, self.judge.look_alikes)))
        return [texts[number :: self.judge.folds] for number in range(self.judge.folds)]

    @cached_property
    def _everyday(self) -> tuple[list[str], list[str]]:
        """Native sentences to make errors in, and held-out ones."""
        sources = self.judge.everyday.items()
        mix = weighted_mix(((read_native(self.data, [p]), w) for p, w in sources), self.recipe.seed)
        return list(_learnable(mix)), list(dict.fromkeys(filter(is_held_out, mix)))

    def _part_path(self, number: int) -> Path:
        return self.scratch / f"part-{number}.pickle"

    def _parts(self, is_synthesised: Callable[[], bool]) -> Iterator[Any]:
        for path in map(self._part_path, count()):
            while not (is_synthesised() or path.exists()):
                time.sleep(_WAIT_SECONDS)
            if not path.exists():
                return
            yield pickle.loads(path.read_bytes())
            path.unlink()

    def _generator(self, pairs: Sequence[Pair], min_sources: int) -> ErrorGenerator:
        patterns = mine_edits((pair[:2] for pair in pairs), min_sources)
        return ErrorGenerator(pickle.loads((self.scratch / _USAGE).read_bytes()), patterns)


def _learnable(sentences: Iterable[str]) -> Iterator[str]:
    return filterfalse(is_held_out, sentences)
