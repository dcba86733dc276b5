"""A corruption: a pattern over tagged words, and a way to get the bracketed words wrong.

A pattern has one test a word, with spaces between: `@adj+@plain [] @noun`. In a test `|` is
"or", `+` is "and", and `!` negates what follows up to the next `+`. See `tokens` for the tags.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from app.grammar.tokens import EDGE, Token
from app.japanese.conjugation import in_same_form
from app.japanese.lexicon import dictionary_word
from app.japanese.usage import Usage
from app.text.script import to_hiragana


@dataclass(slots=True)
class Match:
    """Where a pattern matched: its brackets hold `tokens[first:last]`."""

    tokens: Sequence[Token]
    first: int
    last: int
    usage: Usage
    rng: random.Random

    def at(self, offset: int) -> Token:
        """The token `offset` places after the first in the brackets."""
        index = self.first + offset
        return self.tokens[index] if 0 <= index < len(self.tokens) else EDGE

    def before(self, count: int | None = None) -> Sequence[Token]:
        return self.tokens[0 if count is None else max(0, self.first - count) : self.first]

    def after(self, count: int | None = None) -> Sequence[Token]:
        return self.tokens[self.last : None if count is None else self.last + count]

    def with_character(self, others: Mapping[str, str]) -> str | None:
        """The first bracketed word, with a random character of it swapped if `others` lists it."""
        surface = self.at(0).word.surface
        index = self.rng.randrange(len(surface) or 1)
        if not (listed := others.get(surface[index : index + 1])):
            return None
        return surface[:index] + self.rng.choice(listed) + surface[index + 1 :]

    def with_word(self, listed: str) -> str | None:
        """The first two bracketed words, with a listed word conjugated in place of the first."""
        token, following, other = self.at(0), self.at(1).word, dictionary_word(listed)
        is_respelt = token.word.surface != token.native
        base = to_hiragana(other.base_reading) if is_respelt else other.base
        if not token.word.conjugation:
            return base + following.surface
        return in_same_form(token.word, following, base, other.conjugation)


# A cue on the far side of one of these belongs to another clause.
_CLAUSE_ENDS = ("@plain", "#接続助詞", "@polite", "@tara", "」")

Maker = Callable[[Match], str | None]
Condition = Callable[[Match], bool]


def any_has(tokens: Sequence[Token], *tags: str) -> bool:
    return any(not token.tags.isdisjoint(tags) for token in tokens)


class WordTest:
    def __init__(self, text: str) -> None:
        terms = text.split("+")
        self.wanted = [frozenset(term.split("|")) for term in terms if not term.startswith("!")]
        self._unwanted = frozenset(
            tag for term in terms if term.startswith("!") for tag in term[1:].split("|")
        )
        self.tags = self._unwanted.union(*self.wanted)

    def passes(self, tags: frozenset[str]) -> bool:
        for term in self.wanted:
            if tags.isdisjoint(term):
                return False
        return tags.isdisjoint(self._unwanted)

    def commonness(self) -> float:
        """A rough guess at how many words pass."""
        return min((sum(map(_commonness, term)) for term in self.wanted), default=1000.0)


# Roughly how many words in a hundred have the tag. Any other is rare, or of a small class.
_COMMONNESS = {
    **dict.fromkeys(["@noun", "#名詞", "#普通名詞", "#助詞", "@kanji", "@hiragana"], 25.0),
    **dict.fromkeys(
        ["@verb", "#動詞", "@plain", "#連用形", "#助動詞", "@edge", "@stop", "。"], 10.0
    ),
    **dict.fromkeys(["@godan", "@polite", "@da", "@te", "@ta", "@person", "#格助詞"], 5.0),
    **dict.fromkeys([*"のはがをにでてたと", "です", "=ます", "=為る", "#読点"], 4.0),
    **dict.fromkeys([*"もかなだしんい", "ます", "@adj", "@na", "=居る", "=有る"], 2.0),
}


def _commonness(tag: str) -> float:
    return _COMMONNESS.get(tag, 1.0 if tag[0] in "@#" else 0.1)


class Corruption:
    """`weight` is the appeal of one match, against the other matches in the same sentence."""

    def __init__(self, weight: float, pattern: str, make: Maker) -> None:
        before, _, rest = pattern.partition("[")
        inside, _, after = rest.partition("]")
        self.weight = weight
        self.pattern = pattern
        self.make = make
        self.tests = [WordTest(text) for text in f"{before} {inside} {after}".split()]
        self.first = len(before.split())
        self.last = self.first + len(inside.split())
        # Matching starts from the rarest word, so that most patterns cost most sentences nothing.
        rarest_first = sorted(enumerate(self.tests), key=lambda pair: pair[1].commonness())
        self.anchor = rarest_first[0][0]
        self._in_testing_order = rarest_first[1:] + rarest_first[:1]

    def matches(self, tokens: Sequence[Token], start: int) -> bool:
        if start < 0 or start + len(self.tests) > len(tokens):
            return False
        for offset, test in self._in_testing_order:
            if not test.passes(tokens[start + offset].tags):
                return False
        return True


def rewrite(
    weight: float, pattern: str, outcomes: str, when: Condition | None = None
) -> Corruption:
    """A corruption that picks one of `outcomes`, such as `{0:stem}て*3 {0}の -`.

    `{0:te}` is the first bracketed word in that form, `*3` is a weight, and `-` is nothing.
    """
    parts = [outcome.partition("*") for outcome in outcomes.split()]
    templates = ["" if template == "-" else template for template, _, _ in parts]
    totals = list(accumulate(float(share or 1) for _, _, share in parts))

    def make(match: Match) -> str | None:
        if when and not when(match):
            return None
        template = match.rng.choices(templates, cum_weights=totals)[0]
        try:
            return template.format(*match.tokens[match.first : match.last])
        except KeyError:  # The word lacks that form, as ある lacks a potential.
            return None

    return Corruption(weight, pattern, make)


def followed_by(*tags: str, within: int | None = None) -> Condition:
    return lambda match: any_has(match.after(within), *tags)


def cued_by(*tags: str) -> Condition:
    """That such a word stands earlier in the same clause."""

    def is_cued(match: Match) -> bool:
        for offset in range(-1, -match.first, -1):
            token = match.at(offset)
            if token.has(*tags):
                return not match.at(offset + 1).has("の", "から", "まで", "より", "と", "に", "で")
            if token.has(*_CLAUSE_ENDS) and not token.has("@te"):
                break
        return False

    return is_cued
