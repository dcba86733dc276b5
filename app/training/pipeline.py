"""From a recipe and its corpus to a model folder."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from app.corpus.examples import Example
from app.corpus.records import Pair
from app.errors import InputError
from app.model.folders import PHRASE_TABLE
from app.model.manifest import MOSES_INI, Manifest
from app.smt.config import MosesConfig
from app.smt.moses_ini import write_ini
from app.smt.phrase_table import write_phrase_table
from app.smt.tokenisers import tokenise
from app.training.data import TrainingCorpus, folded_sentences
from app.training.dictionary import dictionary_words
from app.training.holdout import hold_out, sample
from app.training.lm.estimation import build_language_model
from app.training.progress import Progress, silent, track
from app.training.recipe import LanguageModelRecipe, Recipe
from app.training.table.alignment import AlignedPair, align
from app.training.table.compact import compact_table
from app.training.table.edit_counts import EditCounts
from app.training.table.full import full_table
from app.training.tuning import tune

# Few hypotheses rival each other in monotone correction: wider stacks only cost time.
STACK_SIZE = 20
_MOST_TUNED = 3000

DraftUser = Callable[[MosesConfig, TrainingCorpus, Sequence[Example]], None]
"""Takes the tuned draft, what it learnt from, and the examples that it has not seen."""


def train(
    recipe: Recipe,
    corpus: TrainingCorpus,
    folder: Path,
    progress: Progress = silent,
    use_draft: DraftUser | None = None,
) -> Manifest:
    """Fills the folder, and returns the manifest to seal it with.

    The weights are tuned on a draft that lacks the tuning pairs; then those are learnt as well.
    """
    if all(pair.source == pair.target for pair in corpus.pairs):
        raise InputError("there are no corrected sentences to train on")
    kept, examples = hold_out(corpus.pairs, recipe.tuning.pairs, recipe.seed)
    unseen, correct = draw_native(recipe, corpus, progress)
    whole = replace(corpus, native=lambda: _without(corpus.native(), unseen))
    draft = replace(whole, pairs=kept)
    paths = [folder / f"lm{index}.bin" for index in range(len(recipe.language_models))]
    config = MosesConfig.untuned(folder / PHRASE_TABLE, paths, stack_size=STACK_SIZE)

    def build(part: TrainingCorpus) -> None:
        build_table(recipe, part, correct, config.phrase_table, progress)
        for model, path in zip(recipe.language_models, paths, strict=True):
            if model.text != "native" or not path.exists():
                build_lm(recipe, model, part, path, progress)

    build(draft)
    scores = {}
    if examples:
        # Where native text is scarce, the corrections stand in as sentences to leave alone.
        fine = [*unseen, *(example.references[0] for example in examples)]
        examples += [Example(each, (each,)) for each in fine[: recipe.tuning.native_sentences]]
        tuned_on = examples[:: math.ceil(len(examples) / _MOST_TUNED)]
        config, score = tune(
            config, tuned_on, recipe.tokenisation, recipe.tuning, recipe.seed, progress
        )
        scores["tuning"] = {recipe.tuning.metric: round(score, 4), "sentences": len(tuned_on)}
        if use_draft:
            use_draft(config, draft, examples)
        build(whole)
    write_ini(config, folder / MOSES_INI)
    return Manifest(
        name=recipe.name,
        tokenisation=recipe.tokenisation,
        data=dict(corpus.description),
        settings=recipe.model_dump(mode="json"),
        scores=scores,
    )


def draw_native(
    recipe: Recipe, corpus: TrainingCorpus, progress: Progress
) -> tuple[list[str], list[str]]:
    """Native sentences to tune on, which nothing may learn, and others for the table's counts."""
    size = recipe.tuning.native_sentences + recipe.table.native_sentences
    # Twice as many are drawn to learn whether the text is scarce: half of it must be left.
    drawn = sample(track(corpus.native(), "sampling native text", progress), 2 * size, recipe.seed)
    drawn = list(dict.fromkeys(drawn))
    for_tuning = min(recipe.tuning.native_sentences, len(drawn) // 2)
    return drawn[:for_tuning], drawn[for_tuning:][: recipe.table.native_sentences]


def build_table(
    recipe: Recipe,
    corpus: TrainingCorpus,
    correct: Sequence[str],
    path: Path,
    progress: Progress = silent,
) -> None:
    """`correct` sentences count as pairs in which nothing changed."""
    pairs = [*corpus.pairs, *(Pair(sentence, sentence) for sentence in correct)]
    words = dictionary_words() if recipe.table.dictionary else []
    tokenised = (
        (
            pair,
            tokenise(pair.source, recipe.tokenisation),
            tokenise(pair.target, recipe.tokenisation),
        )
        for pair in track(pairs, "counting phrases", progress)
    )
    if recipe.table.extraction == "full":
        aligned = (
            AlignedPair(f, e, corpus.alignments.get(pair[:2]) or align(f, e), pair.weight)
            for pair, f, e in tokenised
        )
        listed = (AlignedPair([word], [word], ((0, 0),)) for word in words)
        table = full_table(chain(aligned, listed), recipe.table.max_length)
    else:
        counts = EditCounts(recipe.table.context)
        for pair, source, target in tokenised:
            counts.add(source, target, pair.weight)
        for word in words:
            counts.add([word], [word])
        table = compact_table([counts], recipe.table.min_count)
    write_phrase_table(track(table, "writing the table", progress, every=50_000), path)


def build_lm(
    recipe: Recipe,
    model: LanguageModelRecipe,
    corpus: TrainingCorpus,
    path: Path,
    progress: Progress = silent,
) -> None:
    native = corpus.native() if model.text != "corrections" else ()
    # Many faulty sentences may share a correction, which makes it no more common in the language.
    corrections = dict.fromkeys(p.target for p in corpus.pairs) if model.text != "native" else ()
    sentences = chain(native, folded_sentences(corrections))
    tokens = (tokenise(sentence, recipe.tokenisation) for sentence in sentences)
    build_language_model(tokens, path, order=model.order, prune=model.prune, progress=progress)


def _without(sentences: Iterable[str], unwanted: Iterable[str]) -> Iterator[str]:
    skipped = set(unwanted)
    return (sentence for sentence in sentences if sentence not in skipped)
