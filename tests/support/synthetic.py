"""Errors made in a sentence, many times over."""

import random
from functools import cache

from app.training.synthetic.generator import ErrorGenerator
from app.training.synthetic.replay import Replay
from tests.support.native_text import usage


@cache
def generator():
    return ErrorGenerator(usage(), Replay([], 1))


@cache
def samples(sentence, errors=1):
    rng = random.Random(0)
    return [generator().corrupt(sentence, rng, errors) for _ in range(600)]
