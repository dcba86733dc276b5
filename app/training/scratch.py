"""Trains a model on an operator's data alone, by a recipe that suits its size."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path

from app.corpus.examples import Example
from app.correction.judge.advisers import JUDGE_FOLDER, TREES, Advisers, view_path
from app.correction.lessons import LessonFile
from app.japanese.factors import FACTORS
from app.japanese.morphology import analyse
from app.model.folders import building
from app.model.manifest import Manifest, write_manifest
from app.smt.config import MosesConfig
from app.smt.decoder import Decoder
from app.training.data import TrainingCorpus, TrainingData, folded_pairs, folded_sentences
from app.training.judging.fitting import fit_trees, label_candidates, later_passes
from app.training.lm.estimation import build_language_model, pruning_for
from app.training.pipeline import train
from app.training.progress import Progress, silent, track
from app.training.recipe import LanguageModelRecipe, Recipe, TableRecipe, TuningRecipe
from app.training.settings import DEFAULT_SETTINGS, TrainingSettings
from app.training.teaching.evidence import Evidence
from app.training.teaching.vetoes import find_vetoes

# From this many pairs on, the table drops changes that were seen once.
_MANY_PAIRS = 20_000
_MOST_HELD_OUT = 8000

JUDGE_EXAMPLES = 1000
"""The faulty sentences that must be held out for a judge, which takes four times as many pairs."""
_VIEW_ORDERS = {"lemmas": 3, "grammar": 5}
_VIEWED = 500_000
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
        native = folder.parent / "native.txt"
        texts = track(chain(data.correct, data.native), "reading text", progress)
        native_size = _write_lines(chain(unchanged, folded_sentences(texts)), native)
        rejections = list(data.rejections)
        if rejections:
            LessonFile(vetoes=find_vetoes(rejections, Evidence(pairs, progress))).write(folder)

        description = {"pairs": len(pairs), "native_characters": native_size, **data.description}
        corpus = TrainingCorpus(pairs, lambda: _read_lines(native), description=description)
        recipe = _recipe(name, settings, corpus, native_size)
        judge = partial(_fit_judge, recipe, folder / JUDGE_FOLDER, progress)
        manifest = train(recipe, corpus, folder, progress, judge)
        if (folder / JUDGE_FOLDER).is_dir():
            manifest = manifest.model_copy(update={"min_confidence": _JUDGED_CONFIDENCE})
        return write_manifest(folder, manifest)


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


def _fit_judge(
    recipe: Recipe,
    folder: Path,
    progress: Progress,
    config: MosesConfig,
    seen: TrainingCorpus,
    examples: Sequence[Example],
) -> None:
    """It learns on sentences that are new to the decoder, as those that it will judge are."""
    if sum(not example.is_correct for example in examples) < JUDGE_EXAMPLES:
        return
    folder.mkdir()
    text = dict.fromkeys(islice(chain((p.target for p in seen.pairs), seen.native()), _VIEWED))
    for view, order in _VIEW_ORDERS.items():
        sentences = (FACTORS[view](analyse(sentence)) for sentence in text)
        prune = pruning_for(sum(map(len, text)))
        build_language_model(
            sentences, view_path(folder, view), order=order, prune=prune, progress=progress
        )
    advisers = Advisers.load(folder, Decoder(config), recipe.tokenisation)
    examples = list(dict.fromkeys([*examples, *later_passes(examples)]))
    labelled = label_candidates(examples, advisers, progress=progress)
    progress("fitting the judge", 0, None)
    fit_trees([labelled], folder / TREES, trees=_TREES, seed=recipe.seed)


def _write_lines(sentences: Iterable[str], path: Path) -> int:
    """Returns the number of characters written."""
    with path.open("w", encoding="utf-8") as file:
        return sum(file.write(sentence + "\n") for sentence in sentences)


def _read_lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8") as file:
        yield from (line[:-1] for line in file)
