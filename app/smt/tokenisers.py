"""Folded text as Moses tokens, and back."""

from collections.abc import Iterable
from typing import Literal

from app.japanese.morphology import analyse

Tokenisation = Literal["characters", "words"]

# `&` comes last, because it is unescaped last.
_ESCAPES = {
    "|": "&#124;",
    "<": "&lt;",
    ">": "&gt;",
    "'": "&apos;",
    '"': "&quot;",
    "[": "&#91;",
    "]": "&#93;",
    "&": "&amp;",
}
_ESCAPE_TABLE = str.maketrans(_ESCAPES)


def escape(token: str) -> str:
    """Moses' escapes, which also keep `<s>`, `</s>` and `<unk>` away from KenLM."""
    return token.translate(_ESCAPE_TABLE)


def unescape(token: str) -> str:
    if "&" in token:
        for character, escaped in _ESCAPES.items():
            token = token.replace(escaped, character)
    return token


def tokenise(folded: str, tokenisation: Tokenisation) -> list[str]:
    pieces = folded if tokenisation == "characters" else [w.surface for w in analyse(folded)]
    return list(pieces) if _ESCAPES.keys().isdisjoint(folded) else list(map(escape, pieces))


def detokenise(tokens: Iterable[str]) -> str:
    return "".join(map(unescape, tokens))
