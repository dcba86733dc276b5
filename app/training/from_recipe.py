"""Trains the model that a recipe describes. See docs/recipes.md."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from pathlib import Path

from app.errors import InputError
from app.model.folders import building, resuming
from app.model.manifest import Manifest
from app.training.data import TrainingCorpus
from app.training.pipeline import Build, Stage, await_background, in_background, once, run
from app.training.progress import Progress, silent
from app.training.recipe import JudgeRecipe, Recipe, read_recipe
from app.training.sources import find_files, read_sources
from app.training.stages.decoders import build_decoders
from app.training.stages.factors import build_factor_models
from app.training.stages.folds import hold_out_fold, jackknife
from app.training.stages.judge import fit_judge, fit_thorough_judge
from app.training.stages.rules import record_rules
from app.training.stages.synthesis import (
    count_usage,
    synthesise_for_networks,
    synthesise_table_pairs,
)

# The main process has the longest stage, so the others give way to it.
_NICENESS = 10


def train_from_recipe(path: Path, data: Path, out: Path, progress: Progress = silent) -> Manifest:
    """Writes a sealed model to `out`. A build with a judge goes on from where it was stopped."""
    recipe, home = read_recipe(path), path.parent
    attached, corpus = find_files(home, recipe.attach), read_sources(recipe, data, home)
    if not (judge := recipe.judge):
        with building(out) as folder:
            _attach(attached, home, folder)
            return run(Build(recipe, corpus, folder, progress), [hold_out_fold, build_decoders])
    stages = list(_judged_stages(judge))
    facts = judge.model_dump(include={"min_confidence", "min_hint_confidence"})
    with (
        resuming(out, _fingerprint(recipe, corpus, data)) as folder,
        # Leaving the pool ends its processes, also after a failure.
        get_context("spawn").Pool(2, os.nice, [_NICENESS], maxtasksperchild=1) as pool,
    ):
        _attach(attached, home, folder)
        return run(Build(recipe, corpus, folder, progress, pool, facts=facts), stages)


def _attach(files: list[Path], home: Path, folder: Path) -> None:
    for file in files:
        copy = folder / file.relative_to(home)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _fingerprint(recipe: Recipe, corpus: TrainingCorpus, data: Path) -> str:
    """Of all that the stages read. The thresholds are only noted in the manifest."""
    assert recipe.judge
    settings = recipe.model_dump_json(exclude={"judge": {"min_confidence", "min_hint_confidence"}})
    digest = hashlib.sha256(repr((settings, corpus.pairs, corpus.look_alikes)).encode())
    for path in find_files(data, [*recipe.native, *recipe.judge.everyday]):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:16]


def _judged_stages(judge: JudgeRecipe) -> Iterator[Stage]:
    if (judge.tagger or judge.encoder) and not find_spec("torch"):
        raise InputError("training a tagger or an encoder needs PyTorch: pip install '.[tagger]'")
    yield partial(jackknife, judge)
    yield in_background(once("factors", partial(build_factor_models, judge.views)))
    yield once("usage", count_usage)
    table_pairs = partial(synthesise_table_pairs, judge.synthetic_pairs)
    if networks := [each for each in (judge.tagger, judge.encoder) if each]:
        yield partial(synthesise_for_networks, max(each.sentences for each in networks))
    yield in_background(once("decoders", table_pairs, build_decoders, record_rules))
    yield from _network_stages(judge)
    yield await_background
    yield once("trees", partial(fit_judge, judge.trees))
    if judge.encoder:
        yield once("thorough-trees", partial(fit_thorough_judge, judge.trees))


def _network_stages(judge: JudgeRecipe) -> Iterator[Stage]:
    if tagger := judge.tagger:
        from app.training.stages.tagger import fine_tune, pretrain

        stages: list[Stage] = [
            once("pretraining", partial(pretrain, tagger)),
            partial(fine_tune, tagger),
        ]
        yield from [in_background(*stages)] if judge.encoder else stages
    if encoder := judge.encoder:
        from app.training.stages.encoder import cut_encoder, train_encoder

        yield once("encoder-cut", partial(cut_encoder, encoder))
        yield once("encoder", partial(train_encoder, encoder))
