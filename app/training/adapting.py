"""Teaches a model new pairs without its training data. See docs/recipes.md."""

from collections.abc import Iterable
from functools import cached_property, partial
from itertools import chain
from pathlib import Path

from app.corpus.examples import Example
from app.corpus.folded import folded_pairs
from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.errors import InputError
from app.model.folders import building
from app.model.parts import MOSES_INI
from app.smt.moses_ini import read_ini
from app.smt.phrase_table import read_phrase_table
from app.training.data import SpooledText, TrainingCorpus, TrainingData
from app.training.frequencies import Frequencies
from app.training.pipeline import Build, Stage, run
from app.training.progress import Progress, silent, track
from app.training.recipe import LanguageModelRecipe, Recipe
from app.training.settings import DEFAULT_SETTINGS, TrainingSettings
from app.training.stages.inheriting import add_language_model, merge_table, share_base
from app.training.stages.rejudging import Rejudging
from app.training.stages.teaching import write_lessons
from app.training.teaching.lessons import Teacher
from app.training.teaching.syllabus import Syllabus

SENTENCES_TO_REFIT = 500
"""With fewer, a judge would not notice the new table and language model."""


class Adapter:
    """Builds models on one base. What its encoder has read for one build serves the next."""

    def __init__(self, base: Path, loaded: Corrector, guard: Iterable[Example]) -> None:
        """Each lesson, and a refitted judge, is kept only if it does no harm to `guard`."""
        self._base, self._model = base, loaded.model
        guard = [example.folded() for example in guard]
        self._teacher = Teacher(loaded, (text for each in guard for text in each.references))
        self._rejudging = Rejudging(loaded.model, guard)

    def adapt(
        self,
        data: TrainingData,
        out: Path,
        *,
        name: str,
        settings: TrainingSettings = DEFAULT_SETTINGS,
        progress: Progress = silent,
    ) -> Syllabus:
        """Writes a sealed model to `out`."""
        parent = self._model.manifest
        tokenisation = parent.tokenisation
        if settings.tokenisation not in (None, tokenisation):
            raise InputError(
                f"{parent.name} works on {tokenisation} and cannot be adapted to "
                f"{settings.tokenisation}: train from scratch instead"
            )
        with building(out) as folder:
            given = chain(data.pairs, (Pair(text, text) for text in data.correct))
            pairs = list(folded_pairs(track(given, "reading pairs", progress)))
            native = SpooledText(track(data.native, "reading text", progress), folder.parent)
            rejections = list(data.rejections)
            if not (pairs or native.sentences or rejections):
                raise InputError("there is nothing to learn from: no pairs, text or refused edits")

            syllabus = self._teacher.teach(pairs, native, progress)
            changed = sum(pair.source != pair.target for pair in pairs)
            sizes = {"pairs": changed, "correct_sentences": len(pairs) - changed}
            corpus = TrainingCorpus(
                [pair for pair in pairs if pair[:2] not in syllabus.misleading],
                native.__iter__,
                rejections=rejections,
                description={**sizes, **data.description},
            )
            stages: list[Stage] = [
                partial(share_base, self._base),
                partial(write_lessons, syllabus.file),
                self._rejudging,
            ]
            least = SENTENCES_TO_REFIT if self._model.trees else 1
            if len(corpus.pairs) + native.sentences >= least:
                stages += [add_language_model, partial(merge_table, lambda: self._frequencies)]
            model = LanguageModelRecipe(order=settings.order_for(tokenisation))
            recipe = Recipe(name=name, tokenisation=tokenisation, language_models=(model,))
            facts = {"settings": settings.model_dump(mode="json")}
            run(Build(recipe, corpus, folder, progress, facts=facts), stages)
            return syllabus

    @cached_property
    def _frequencies(self) -> Frequencies:
        table = read_phrase_table(read_ini(self._base / MOSES_INI).phrase_table)
        return Frequencies(table, self._model.fluency)
