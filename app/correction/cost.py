"""Roughly what a request will cost, known before any of it is done."""

from collections.abc import Sequence

from app.correction.corrector import Request

SECONDS_A_COST = 0.0004
"""On a typical core."""

_IGNORED_CHARACTERS_A_COST = 200
_EXPECTED_CHARACTERS_A_COST = 4
_OVERHEAD_CHARACTERS = 10
_THOROUGH_FACTOR = 6
# Below this nearly every round finds an edit, and so leads to another.
_LOW_CONFIDENCE = 0.2
_LOW_CONFIDENCE_FACTOR = 4


def expected_cost(texts: Sequence[str], request: Request) -> int:
    """A cost of one is that of a character at `fast`."""
    cost = sum(len(text) + _OVERHEAD_CHARACTERS for text in texts)
    if request.get("effort") != "fast":
        cost *= _THOROUGH_FACTOR
    if (least := request.get("min_confidence")) is not None and least < _LOW_CONFIDENCE:
        cost *= _LOW_CONFIDENCE_FACTOR
    cost += sum(map(len, request.get("ignore", ()))) // _IGNORED_CHARACTERS_A_COST
    return cost + sum(map(len, request.get("expected", ()))) // _EXPECTED_CHARACTERS_A_COST
