"""The encoder's stages. It costs too much to train twice, and so never sees the first fold."""

import random
from itertools import chain
from pathlib import Path

from app.training.data import edited
from app.training.encoder.course import Course
from app.training.encoder.fitting import fit
from app.training.encoder.pretrained import cut_pretrained
from app.training.pipeline import Build
from app.training.recipe import EncoderRecipe
from app.training.stages.folds import turns_in_an_epoch
from app.training.stages.synthesis import synthetic_parts

_VOCABULARY_SENTENCES = 300_000


def cut_encoder(recipe: EncoderRecipe, build: Build) -> None:
    native, synthetic, pairs = course = _course(recipe, build)
    some_native = native[:: len(native) // _VOCABULARY_SENTENCES + 1]
    text = chain(some_native, (each.text for each in chain(synthetic, pairs)))
    replacements = course.commonest_replacements(recipe.replacements)
    cut_pretrained(recipe.pretrained, text, replacements, _cut(build))


def train_encoder(recipe: EncoderRecipe, build: Build) -> None:
    exercises = _course(recipe, build).exercises(recipe.epochs, random.Random(build.recipe.seed))
    checkpoint = build.folder.parent / "encoder.checkpoint"
    fit(_cut(build), exercises, build.path("encoder"), checkpoint, build.progress)


def _cut(build: Build) -> Path:
    return build.folder.parent / "cut" / "encoder.json"


def _course(recipe: EncoderRecipe, build: Build) -> Course:
    rng = random.Random(build.recipe.seed)
    synthetic = list(chain(*synthetic_parts(recipe.sentences, build)))
    pairs = edited(rng.choice(rivals) for rivals in turns_in_an_epoch(build, build.folds[0]))
    return Course(list(build.corpus.everyday()), synthetic, pairs)
