"""Folded text as Moses tokens, and back."""

from collections.abc import Iterable
from typing import Literal

from app.japanese.morphology import analyse
from app.text.escaping import ESCAPES, escape, unescape

Tokenisation = Literal["characters", "words"]


def tokenise(folded: str, tokenisation: Tokenisation) -> list[str]:
    pieces = folded if tokenisation == "characters" else [w.surface for w in analyse(folded)]
    return list(pieces) if ESCAPES.keys().isdisjoint(folded) else list(map(escape, pieces))


def detokenise(tokens: Iterable[str]) -> str:
    return "".join(map(unescape, tokens))
