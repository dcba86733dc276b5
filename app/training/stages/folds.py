"""Sets data aside, so that weights and trees are fitted on text that is new to the models."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from pathlib import Path
from zlib import crc32

from app.corpus.examples import Example
from app.corpus.records import Pair
from app.japanese.morphology import analyse
from app.training.holdout import hold_out, sample
from app.training.pipeline import Build, Fold
from app.training.progress import track
from app.training.recipe import JudgeRecipe

_HELD_OUT_ONE_IN = 64


def hold_out_fold(build: Build) -> None:
    """One fold of the recipe's tuning pairs, or none where the pairs are too few."""
    recipe, corpus = build.recipe, build.corpus
    kept, examples = hold_out(corpus.pairs, recipe.tuning.pairs, recipe.seed)
    unseen, counted = _draw_native(build, recipe.tuning.native_sentences)
    is_unseen = frozenset(unseen).__contains__
    build.corpus = replace(corpus, native=partial(_without, is_unseen, corpus.native))
    build.table_pairs = counted
    if examples:
        # Where native text is scarce, the corrections stand in as sentences to leave alone.
        fine = [*unseen, *(example.references[0] for example in examples)]
        correct = [Example(each, (each,)) for each in fine[: recipe.tuning.native_sentences]]
        build.folds = [Fold(build.folder.parent / "fold-0", kept, {1: examples}, correct)]


def jackknife(judge: JudgeRecipe, build: Build) -> None:
    """Folds that together leave every pair unseen once, or the first few of them."""
    corpus = build.corpus
    correct = list(dict.fromkeys(filter(_is_held_out, corpus.everyday())))
    correct = [*correct[: judge.correct_sentences], *corpus.look_alikes]
    folds = split(corpus.pairs, correct, judge.folds, build.folder.parent)
    build.folds = folds[: judge.fitted_folds]
    build.corpus = replace(
        corpus,
        native=partial(_without, _is_held_out, corpus.native),
        everyday=partial(_without, _is_held_out, corpus.everyday),
    )
    build.table_pairs = _draw_native(build, 0)[1]


def split(pairs: Sequence[Pair], correct: Sequence[str], count: int, scratch: Path) -> list[Fold]:
    numbers: dict[str, int] = {}
    references: dict[tuple[str, int], list[str]] = {}
    for pair in pairs:
        numbers.setdefault(pair.source, _topic(pair.target) % count)
        references.setdefault((pair.source, pair.weight), []).append(pair.target)
    folds = []
    for number in range(count):
        unseen: dict[int, list[Example]] = {}
        for (source, weight), targets in references.items():
            if numbers[source] == number:
                unseen.setdefault(weight, []).append(Example(source, tuple(targets)))
        answers = {pair.target for pair in pairs if numbers[pair.source] == number}
        seen = [pair for pair in pairs if pair.target not in answers]
        own = [Example(sentence, (sentence,)) for sentence in correct[number::count]]
        folds.append(Fold(scratch / f"fold-{number}", seen, unseen, own))
    return folds


def turns_in_an_epoch(build: Build, fold: Fold) -> list[list[Pair]]:
    """The corrections of each sentence that a fold's networks learn, as often as its weight."""
    lightest = min(pair.weight for pair in fold.seen)
    unseen = {example.source for example in fold.correct}
    look_alikes = (text for text in build.corpus.look_alikes if text not in unseen)
    by_source: dict[str, list[Pair]] = {}
    for pair in [*fold.seen, *(Pair(text, text, weight=lightest) for text in look_alikes)]:
        by_source.setdefault(pair.source, []).append(pair)
    return [rivals for rivals in by_source.values() for _ in range(rivals[0].weight // lightest)]


def _topic(sentence: str) -> int:
    """Variants of a sentence share its nouns and verbs, and so stay in one fold."""
    words = analyse(sentence)
    content = {w.lemma for w in words if w.pos in {"名詞", "動詞", "形容詞", "形状詞"}}
    return crc32(" ".join(sorted(content)).encode())


def _draw_native(build: Build, for_tuning: int) -> tuple[list[str], list[Pair]]:
    """Native sentences to tune on, and others for the table to count as unchanged."""
    for_table = build.recipe.table.native_sentences
    native = track(build.corpus.native(), "sampling native text", build.progress)
    # Twice as many are drawn to learn whether the text is scarce: half of it must be left.
    drawn = list(dict.fromkeys(sample(native, 2 * (for_tuning + for_table), build.recipe.seed)))
    for_tuning = min(for_tuning, len(drawn) // 2)
    return drawn[:for_tuning], [Pair(each, each) for each in drawn[for_tuning:][:for_table]]


def _is_held_out(sentence: str) -> bool:
    """Native sentences that nothing learns from, so that the judge can meet them as new."""
    return crc32(sentence.encode()) % _HELD_OUT_ONE_IN == 0


def _without(unwanted: Callable[[str], bool], text: Callable[[], Iterable[str]]) -> Iterator[str]:
    return filterfalse(unwanted, text())
