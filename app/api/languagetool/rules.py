"""Edit types as LanguageTool's rules and categories."""

from typing import NamedTuple

from app.grammar.reason import texts


class Category(NamedTuple):
    id: str
    name: str
    issue_type: str


class Rule(NamedTuple):
    id: str
    description: str
    category: Category


_GRAMMAR = Category("GRAMMAR", "Grammar", "grammar")
_TYPOS = Category("TYPOS", "Possible Typo", "misspelling")
_CATEGORIES = {
    "spelling": _TYPOS,
    "punctuation": Category("PUNCTUATION", "Punctuation", "typographical"),
}


def rule_for(edit_type: str) -> Rule:
    category = _CATEGORIES.get(edit_type, _GRAMMAR)
    # Editors tell a spelling rule by this mark in its id.
    mark = "_SPELLER_RULE" if category is _TYPOS else ""
    name = edit_type.upper().replace("-", "_")
    return Rule(f"TENSAKU_{name}{mark}", texts("en")["types"][edit_type], category)
