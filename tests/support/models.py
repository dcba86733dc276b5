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
    return LoadedModel(Manifest(name="bare"), decoder, {}, None, None, None, None, LessonFile())


def model_with(**parts):
    return replace(_bare(), **parts)


def confidences(candidates):
    return {each.change: each.confidence for each in candidates}
