"""Builds, tunes and runs models by the paper's recipe: a full Moses table, and MERT on BLEU."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from app.corpus.examples import Example
from app.corpus.records import Pair
from app.model.folders import PHRASE_TABLE, building
from app.model.manifest import Manifest, write_manifest
from app.model.parts import MOSES_INI
from app.smt.config import MosesConfig
from app.smt.decoder import Decoder
from app.smt.moses_ini import write_ini
from app.smt.tokenisers import Tokenisation, detokenise, tokenise
from app.training.data import TrainingCorpus
from app.training.progress import Progress
from app.training.recipe import LanguageModelRecipe, Recipe, TableRecipe, TuningRecipe
from app.training.stages.decoders import build_lm, build_table
from app.training.tuning import tune


class System(NamedTuple):
    name: str
    tokenisation: Tokenisation
    order: int
    dictionary: bool = False


C5 = System("C5", "characters", 5)
SYSTEMS = (
    System("W", "words", 3),
    System("W+Dic", "words", 3, dictionary=True),
    System("C3", "characters", 3),
    C5,
)


@dataclass(frozen=True, slots=True)
class Lab:
    """As in the paper, all language models learn from one text, whatever the table learns from."""

    language_text: TrainingCorpus
    scratch: Path
    tuning: TuningRecipe
    seed: int
    progress: Progress
    _language_models: dict[tuple[Tokenisation, int], Path] = field(default_factory=dict)

    def run(
        self,
        system: System,
        pairs: Sequence[Pair],
        tuning: Sequence[Example],
        test: Sequence[Example],
        keep: Path | None = None,
    ) -> list[str]:
        """The decoder's best paths for the test set. `keep` gets the model, ready to serve."""

        def progress(stage: str, done: int, total: int | None) -> None:
            self.progress(f"{system.name}: {stage}", done, total)

        recipe = Recipe(
            name=system.name,
            seed=self.seed,
            tokenisation=system.tokenisation,
            table=TableRecipe(extraction="full", dictionary=system.dictionary),
            language_models=(LanguageModelRecipe(order=system.order),),
            tuning=self.tuning,
        )
        table = self.scratch / PHRASE_TABLE
        build_table(recipe, TrainingCorpus(pairs), table, progress)
        untuned = MosesConfig.untuned(table, [self._language_model(recipe, progress)])
        config, _ = tune(untuned, tuning, system.tokenisation, self.tuning, self.seed, progress)
        if keep:
            _save(config, recipe, len(pairs), keep)
        decoder = Decoder(config)
        sources = (tokenise(example.source, system.tokenisation) for example in test)
        return [detokenise(decoder.best(tokens).tokens) for tokens in sources]

    def _language_model(self, recipe: Recipe, progress: Progress) -> Path:
        (model,) = recipe.language_models
        key = (recipe.tokenisation, model.order)
        if key not in self._language_models:
            path = self.scratch / f"{recipe.tokenisation}-{model.order}.bin"
            build_lm(recipe, model, self.language_text, path, progress)
            self._language_models[key] = path
        return self._language_models[key]


def _save(config: MosesConfig, recipe: Recipe, pairs: int, out: Path) -> None:
    with building(out) as folder:
        for path in config.paths:
            shutil.copyfile(path, folder / path.name)
        write_ini(config.with_paths(lambda path: folder / path.name), folder / MOSES_INI)
        manifest = Manifest(
            name=recipe.name,
            tokenisation=recipe.tokenisation,
            data={"pairs": pairs},
            settings=recipe.model_dump(mode="json"),
        )
        write_manifest(folder, manifest)
