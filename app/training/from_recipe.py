"""Trains the model that a recipe describes. See docs/recipes.md."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path

from app.errors import InputError
from app.model.folders import building
from app.model.manifest import Manifest
from app.training.pipeline import Build, Stage, await_background, in_background, run
from app.training.progress import Progress, silent
from app.training.recipe import JudgeRecipe, read_recipe
from app.training.sources import find_files, read_sources
from app.training.stages.decoders import build_decoders
from app.training.stages.factors import build_factor_models
from app.training.stages.folds import hold_out_fold, jackknife
from app.training.stages.judge import fit_judge
from app.training.stages.rules import record_rules
from app.training.stages.synthesis import count_usage, synthesise_table_pairs

# The tagger's pretraining is the longest stage, so the others give way to it.
_NICENESS = 10


def train_from_recipe(path: Path, data: Path, out: Path, progress: Progress = silent) -> Manifest:
    """Writes a sealed model to `out`."""
    recipe, home = read_recipe(path), path.parent
    with building(out) as folder:
        for attached in find_files(home, recipe.attach):
            copy = folder / attached.relative_to(home)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(attached, copy)
        build = Build(recipe, read_sources(recipe, data, home), folder, progress)
        if not recipe.judge:
            return run(build, [hold_out_fold, build_decoders])
        stages = list(_judged_stages(recipe.judge))
        # Leaving the pool ends its processes, also after a failure, before their files are removed.
        with get_context("spawn").Pool(2, os.nice, [_NICENESS], maxtasksperchild=1) as pool:
            return run(replace(build, pool=pool), stages)


def _judged_stages(judge: JudgeRecipe) -> Iterator[Stage]:
    yield partial(jackknife, judge)
    yield in_background(partial(build_factor_models, judge.views))
    yield count_usage
    decoders = in_background(
        partial(synthesise_table_pairs, judge.synthetic_pairs), build_decoders, record_rules
    )
    if judge.tagger:
        if not find_spec("torch"):
            raise InputError("training a tagger needs PyTorch: pip install '.[tagger]'")
        from app.training.stages.tagger import fine_tune, pretrain, synthesise

        yield from (in_background(partial(synthesise, judge.tagger)), decoders)
        yield from (partial(pretrain, judge.tagger), await_background)
        yield partial(fine_tune, judge.tagger)
    else:
        yield from (decoders, await_background)
    yield partial(fit_judge, judge.trees, judge.min_confidence)
