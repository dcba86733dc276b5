"""From a recipe with a `[judge]` to a model folder, on two cores."""

import os
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from app.correction.judge.advisers import TREES
from app.errors import InputError
from app.model.manifest import Manifest
from app.training.judging.fitting import Labelled, fit_trees
from app.training.judging.recipe import JudgeRecipe
from app.training.judging.stages import Stages
from app.training.progress import Progress, silent
from app.training.recipe import Recipe
from app.training.sources import find_files

# The tagger's pretraining is the longest stage, so the others give way to it.
_NICENESS = 10


def train_judged(
    recipe: Recipe,
    judge: JudgeRecipe,
    data: Path,
    home: Path,
    folder: Path,
    progress: Progress = silent,
) -> Manifest:
    """Fills the folder, and returns the manifest to seal it with."""
    if judge.tagger and not find_spec("torch"):
        raise InputError("training a tagger needs PyTorch: pip install '.[tagger]'")
    find_files(home, judge.look_alikes)  # a wrong name must not wait for the last stage
    # Leaving the pool ends its processes, also after a failure, before their files are removed.
    with (
        TemporaryDirectory(dir=folder.parent) as scratch,
        get_context("spawn").Pool(2, os.nice, [_NICENESS], maxtasksperchild=1) as pool,
    ):
        new_stages = partial(Stages, recipe, judge, data, home, folder, Path(scratch))
        stages = new_stages()
        viewing = pool.apply_async(_run, [new_stages, Stages.views])
        stages.usage(progress)
        synthesis = pool.apply_async(_run, [new_stages, Stages.synthesise])
        counting = pool.apply_async(_run, [new_stages, Stages.decoders, Stages.textbook])
        # `get` raises what ended the synthesis early.
        stages.pretrain(lambda: synthesis.ready() and synthesis.get() is None, progress)
        progress("building tables and language models", 0, None)
        for task in (viewing, synthesis, counting):
            task.get()
        parts: list[Labelled] = []
        rounds = [*range(judge.folds), None]
        progress("judging unseen folds", 0, len(rounds))
        for done, labelled in enumerate(pool.imap(partial(_finish, new_stages), rounds), start=1):
            parts += labelled
            progress("judging unseen folds", done, len(rounds))
    progress("fitting the judge", 0, None)
    fit_trees(parts, stages.judge_folder / TREES, trees=judge.trees, seed=recipe.seed)
    return Manifest(
        name=recipe.name,
        tokenisation=recipe.tokenisation,
        min_confidence=judge.min_confidence,
        data=dict(stages.corpus.description),
        settings=recipe.model_dump(mode="json"),
    )


def _run(new_stages: Callable[[], Stages], *steps: Callable[[Stages], None]) -> None:
    stages = new_stages()
    for step in steps:
        step(stages)


def _finish(new_stages: Callable[[], Stages], fold: int | None) -> list[Labelled]:
    stages = new_stages()
    stages.fine_tune(fold)
    return [] if fold is None else stages.label(fold)
