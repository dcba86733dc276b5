"""Phrase tables, their language models and their weights: the model's own, and each fold's."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from app.corpus.folded import folded_sentences
from app.corpus.records import Pair
from app.errors import InputError
from app.model.folders import PHRASE_TABLE
from app.model.parts import MOSES_INI
from app.smt.config import MosesConfig
from app.smt.moses_ini import write_ini
from app.smt.phrase_table import write_phrase_table
from app.smt.tokenisers import tokenise
from app.training.data import TrainingCorpus
from app.training.dictionary import dictionary_words
from app.training.lm.estimation import build_language_model
from app.training.pipeline import Build
from app.training.progress import Progress, track
from app.training.recipe import LanguageModelRecipe, Recipe
from app.training.table.alignment import AlignedPair, align
from app.training.table.compact import compact_table
from app.training.table.edit_counts import EditCounts
from app.training.table.full import full_table
from app.training.tuning import tune

# Few hypotheses rival each other in monotone correction: wider stacks only cost time.
_STACK_SIZE = 20
_MOST_TUNED = 3000


def build_decoders(build: Build) -> None:
    """All share the native language models, and the weights that are tuned on the first fold."""
    if all(pair.source == pair.target for pair in build.corpus.pairs):
        raise InputError("there are no corrected sentences to train on")
    configs = {fold.folder: _untuned(build, fold.seen, fold.folder) for fold in build.folds}
    configs[build.folder] = tuned = _untuned(build, build.corpus.pairs, build.folder)
    recipe, tuning = build.recipe, build.recipe.tuning
    if build.folds and tuning.pairs:
        fold = build.folds[0]
        examples = list(chain(*fold.unseen.values()))
        if len(examples) > tuning.pairs:
            examples = random.Random(recipe.seed).sample(examples, tuning.pairs)
        examples += fold.correct[: tuning.native_sentences]
        examples = examples[:: math.ceil(len(examples) / _MOST_TUNED)]
        tuned, score = tune(
            configs[fold.folder], examples, recipe.tokenisation, tuning, recipe.seed, build.progress
        )
        scores = {tuning.metric: round(score, 4), "sentences": len(examples)}
        build.facts["scores"] = {"tuning": scores}
    for folder, config in configs.items():
        write_ini(config.with_weights(tuned.weights), folder / MOSES_INI)


def _untuned(build: Build, pairs: Sequence[Pair], folder: Path) -> MosesConfig:
    recipe, progress = build.recipe, build.progress
    folder.mkdir(exist_ok=True)
    counted = replace(build.corpus, pairs=[*pairs, *build.table_pairs])
    build_table(recipe, counted, folder / PHRASE_TABLE, progress)
    paths = []
    for index, model in enumerate(recipe.language_models):
        paths.append((build.folder if model.text == "native" else folder) / f"lm{index}.bin")
        if not paths[-1].exists():
            build_lm(recipe, model, replace(build.corpus, pairs=pairs), paths[-1], progress)
    return MosesConfig.untuned(folder / PHRASE_TABLE, paths, stack_size=_STACK_SIZE)


def build_table(recipe: Recipe, corpus: TrainingCorpus, path: Path, progress: Progress) -> None:
    if recipe.table.extraction == "full":
        aligned = (
            AlignedPair(f, e, corpus.alignments.get(pair[:2]) or align(f, e), pair.weight)
            for pair, f, e in _tokenised(recipe, corpus.pairs, progress)
        )
        table = full_table(aligned, recipe.table.max_length)
    else:
        table = compact_table(count_edits(recipe, corpus.pairs, progress), recipe.table.min_count)
    write_phrase_table(track(table, "writing the table", progress, every=50_000), path)


def count_edits(recipe: Recipe, pairs: Sequence[Pair], progress: Progress) -> EditCounts:
    counts = EditCounts(recipe.table.context)
    for pair, source, target in _tokenised(recipe, pairs, progress):
        counts.add(source, target, pair.weight)
    return counts


def _tokenised(
    recipe: Recipe, pairs: Sequence[Pair], progress: Progress
) -> Iterator[tuple[Pair, list[str], list[str]]]:
    tokens = partial(tokenise, tokenisation=recipe.tokenisation)
    for pair in track(pairs, "counting phrases", progress):
        yield pair, tokens(pair.source), tokens(pair.target)
    for word in dictionary_words() if recipe.table.dictionary else ():
        yield Pair(word, word), [word], [word]


def build_lm(
    recipe: Recipe,
    model: LanguageModelRecipe,
    corpus: TrainingCorpus,
    path: Path,
    progress: Progress,
) -> None:
    native = corpus.native() if model.text != "corrections" else ()
    # Many faulty sentences may share a correction, which makes it no more common in the language.
    corrections = dict.fromkeys(p.target for p in corpus.pairs) if model.text != "native" else ()
    sentences = chain(native, folded_sentences(corrections))
    tokens = (tokenise(sentence, recipe.tokenisation) for sentence in sentences)
    build_language_model(tokens, path, model.order, model.prune, progress)
