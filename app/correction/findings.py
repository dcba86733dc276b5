"""What was found in a sentence, explained, but not yet placed in the caller's text."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from app.correction.sentence import Sentence
from app.grammar.reason import Locale, Reason
from app.text.changes import Change


class Finding(NamedTuple):
    """An edit of the folded sentence, or a hint, whose change has no replacement."""

    change: Change
    confidence: float
    type: str
    point: str | None
    explanation: str
    alternatives: tuple[str, ...] = ()

    @classmethod
    def because(cls, reason: Reason, locale: Locale, change: Change, confidence: float) -> Self:
        return cls(change, confidence, reason.type, reason.point, reason.text(locale))


class Marked(NamedTuple):
    """Its edits are sorted and disjoint, and so are its hints."""

    sentence: Sentence
    edits: Sequence[Finding]
    hints: Sequence[Finding] = ()


def as_one(findings: Sequence[Finding], change: Change) -> Finding:
    """Edits that cannot be applied apart. The first gives the type."""
    explanations = list(dict.fromkeys(each.explanation for each in findings))
    return findings[0]._replace(
        change=change,
        confidence=min(each.confidence for each in findings),
        explanation=" ".join(explanations).replace("。 ", "。"),
        alternatives=(),
    )
