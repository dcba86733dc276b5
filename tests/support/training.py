"""Small corpora for training tests."""

import gzip
from itertools import product

from app.corpus.records import Pair
from app.correction.corrector import Corrector
from app.training.adapting import Adapter
from tests.support.moses import VECTORS

PEOPLE = ["私", "兄", "姉", "先生", "田中さん"]
TIMES = ["毎朝", "昨日", "今日も", "八時に", "駅で"]
VEHICLES = ["バス", "電車", "タクシー", "地下鉄", "船", "飛行機", "自転車", "車"]


def vector_lines(name):
    with gzip.open(VECTORS / name, "rt", encoding="utf-8") as file:
        return file.read().splitlines()


def vector_pairs():
    sides = zip(vector_lines("train.src.gz"), vector_lines("train.tgt.gz"), strict=True)
    return [Pair(source.replace(" ", ""), target.replace(" ", "")) for source, target in sides]


def riding_pairs():
    """200 pairs in which every を is wrong."""
    return [
        Pair(f"{who}は{when}{what}を乗りました。", f"{who}は{when}{what}に乗りました。")
        for who, when, what in product(PEOPLE, TIMES, VEHICLES)
    ]


def restyled(old, new, frames):
    return [Pair(frame.format(old), frame.format(new)) for frame in frames]


def noun_frames():
    openings = ["", "昨日、", "あの", "新しい", "父は"]
    endings = ["が好きです。", "を見ました。", "の話をした。", "について書きます。"]
    return [f"{opening}{{}}{ending}" for opening, ending in product(openings, endings)]


def adapt(base, data, out, guard=(), **options):
    """Returns the syllabus."""
    return Adapter(base, Corrector(base), guard).adapt(data, out, **options)
