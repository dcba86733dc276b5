"""The encoder's stages. Only the first fold has an encoder of its own, for each costs much."""

import random
from itertools import chain

from app.training.data import edited
from app.training.encoder.course import Course, Material
from app.training.encoder.pretrained import cut_pretrained
from app.training.pipeline import Build, Fold
from app.training.recipe import EncoderRecipe
from app.training.stages.folds import turns_in_an_epoch
from app.training.stages.synthesis import synthetic_parts

_VOCABULARY_SENTENCES = 300_000


def cut_encoder(recipe: EncoderRecipe, build: Build) -> None:
    course = course_of(recipe, build, build.folds[0])
    native, synthetic, pairs = course.material
    some_native = native[:: len(native) // _VOCABULARY_SENTENCES + 1]
    text = chain(
        some_native, (each.text for each in chain(synthetic[:_VOCABULARY_SENTENCES], pairs))
    )
    replacements = course.material.commonest_replacements(recipe.replacements)
    cut_pretrained(recipe.pretrained, text, replacements, course.stored("cut"))


def train_encoders(recipe: EncoderRecipe, build: Build) -> None:
    course_of(recipe, build, build.folds[0]).pretrain(recipe.back_translated)
    for fold in (build.folds[0], build.whole()):
        course_of(recipe, build, fold).fine_tune(recipe.epochs, build.path("encoder", fold.folder))


def course_of(recipe: EncoderRecipe, build: Build, fold: Fold) -> Course:
    rng, scratch = random.Random(build.recipe.seed), build.folder.parent
    synthetic = list(chain(*synthetic_parts(recipe.sentences, build)))
    pairs = edited(rng.choice(rivals) for rivals in turns_in_an_epoch(build, fold))
    material = Material([*build.corpus.native(), *build.corpus.everyday()], synthetic, pairs)
    return Course(material, scratch / "encoders", build.recipe.seed, build.progress)
