"""The type of an edit, and the reason for it."""

from app.correction.edits import Change, Locale

EDIT_TYPES = {"particle": "Particle", "other": "Other"}

_PARTICLES = {"", "は", "が", "を", "に", "へ", "で", "と", "も", "の", "から", "まで"}


def classify(sentence: str, change: Change) -> str:
    sides = {sentence[change.start : change.end], change.replacement}
    return "particle" if sides <= _PARTICLES else "other"


def explain(sentence: str, change: Change, locale: Locale) -> str:
    original = sentence[change.start : change.end]
    return f"「{original}」→「{change.replacement}」"
