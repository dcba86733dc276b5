"""Trains a model on an operator's data alone, by a recipe that suits its size."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from app.correction.lessons import LessonFile
from app.correction.manifest import Manifest, write_manifest
from app.training.data import Corpus, TrainingData, folded_pairs, folded_sentences
from app.training.folders import building
from app.training.lm.estimation import pruning_for
from app.training.pipeline import train
from app.training.progress import Progress, silent, track
from app.training.recipe import LanguageModelRecipe, Recipe, TableRecipe, TuningRecipe
from app.training.settings import DEFAULT_SETTINGS, TrainingSettings
from app.training.teaching.evidence import Evidence
from app.training.teaching.vetoes import find_vetoes

# From this many pairs on, the table drops changes that were seen once.
_MANY_PAIRS = 20_000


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
        native = folder.parent / "native.txt"
        texts = track(chain(data.correct, data.native), "reading text", progress)
        native_size = _write_lines(chain(unchanged, folded_sentences(texts)), native)
        rejections = list(data.rejections)
        if rejections:
            LessonFile(vetoes=find_vetoes(rejections, Evidence(pairs, progress))).write(folder)

        description = {"pairs": len(pairs), "native_characters": native_size, **data.description}
        corpus = Corpus(pairs, lambda: _read_lines(native), description=description)
        recipe = _recipe(name, settings, corpus, native_size)
        return write_manifest(folder, train(recipe, corpus, folder, progress))


def _recipe(name: str, settings: TrainingSettings, corpus: Corpus, native_size: int) -> Recipe:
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
    return Recipe(
        name=name,
        seed=settings.seed,
        tokenisation=tokenisation,
        table=TableRecipe(
            min_count=1 if len(corpus.pairs) < _MANY_PAIRS else 2,
            native_sentences=min(len(corpus.pairs), 200_000),
        ),
        language_models=models,
        tuning=TuningRecipe(metric=settings.metric, pairs=1000, native_sentences=1000),
    )


def _write_lines(sentences: Iterable[str], path: Path) -> int:
    """Returns the number of characters written."""
    with path.open("w", encoding="utf-8") as file:
        return sum(file.write(sentence + "\n") for sentence in sentences)


def _read_lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8") as file:
        yield from (line[:-1] for line in file)
