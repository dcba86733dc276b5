"""The type of an edit, and the reason for it.

Both functions take a folded sentence and the change that mends its one error.
"""

from functools import lru_cache

from app.correction.edits import Locale
from app.correction.explaining.reason import Reason
from app.correction.explaining.rules import RULES, unexplained
from app.correction.explaining.site import Site
from app.text.changes import Change

EDIT_TYPES = {
    "particle": "Particle",
    "modifier": "Link to a noun",
    "verb_form": "Verb form",
    "adjective_form": "Adjective form",
    "copula": "だ and です",
    "tense": "Tense and aspect",
    "politeness": "Plain and polite forms",
    "transitivity": "Transitive and intransitive verbs",
    "word_choice": "Word choice",
    "spelling": "Spelling",
    "punctuation": "Punctuation",
    "other": "Other",
}


def classify(sentence: str, change: Change) -> str:
    return find_reason(sentence, change).type


def explain(sentence: str, change: Change, locale: Locale) -> str:
    return find_reason(sentence, change).text(locale)


# An edit is classified and then explained, and one analysis serves both.
@lru_cache(maxsize=32)
def find_reason(sentence: str, change: Change) -> Reason:
    site = Site(sentence, change)
    return next(filter(None, (rule(site) for rule in RULES)), None) or unexplained(site)
