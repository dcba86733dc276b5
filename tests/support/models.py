"""Models with just the parts that a test needs."""

from dataclasses import replace
from functools import cache

from app.model.lessons import LessonFile
from app.model.loading import LoadedModel
from app.model.manifest import Manifest
from app.smt.decoder import Decoder
from tests.support.moses import VECTORS


@cache
def _bare():
    decoder = Decoder.load(VECTORS / "monotone.ini")
    absent = dict.fromkeys(
        ["tagger", "vocabulary", "trees", "rule_records", "encoder", "thorough_trees", "answers"]
    )
    return LoadedModel(Manifest(name="bare"), decoder, {}, lessons=LessonFile(), **absent)


def model_with(**parts):
    return replace(_bare(), **parts)


def confidences(candidates):
    return {each.change: each.confidence for each in candidates}
