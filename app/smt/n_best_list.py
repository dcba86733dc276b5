"""Translations in the forms that Moses prints."""

from itertools import islice

from app.smt.config import MosesConfig
from app.smt.decoder import Translation

_KINDS_WITH_STATE = ("LexicalReordering", "Distortion", "KENLM")


def format_text(translation: Translation) -> str:
    return "".join(f"{token} " for token in translation.tokens)


def format_entry(sentence_number: int, translation: Translation, config: MosesConfig) -> str:
    """A line of an n-best list. The unknown-word penalty counts in the total but is not listed."""
    values = iter(translation.features)
    groups = [(feature, list(islice(values, len(feature.weights)))) for feature in config.features]
    groups.sort(key=lambda group: group[0].kind not in _KINDS_WITH_STATE)
    features = " ".join(
        f"{feature.name}= {' '.join(f'{value:g}' for value in group)}"
        for feature, group in groups
        if feature.kind != "UnknownWordPenalty"
    )
    text = format_text(translation)
    return f"{sentence_number} ||| {text} ||| {features} ||| {translation.score:.4f}"
