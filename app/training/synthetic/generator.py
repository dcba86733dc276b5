"""Makes learners' errors in native sentences."""

import random
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from app.grammar.catalogue import KINDS
from app.grammar.corruption import Corruption, Match
from app.grammar.tokens import Token, tokens_of
from app.japanese.usage import Usage
from app.text.changes import Change, Edited
from app.training.synthetic.replay import Replay
from app.training.synthetic.respelling import respell
from app.training.synthetic.restyling import restyled

REPLAY = "replay"

_REPLAY_SHARE = 0.08
_CORRECT_SHARE = 0.18
_CHARACTERS_AN_EXTRA_ERROR = 55
_RESTYLED_SHARE = 0.4
_ALL_KANA_SHARE = 0.05
_SOME_KANA_SHARE = 0.13
# Nobody writes a long sentence without any kanji.
_LONGEST_ALL_KANA = 32
_ATTEMPTS = 90


class Sample(NamedTuple):
    """Applying `changes` to `source` gives `target`. Each has its kind of error in `kinds`."""

    source: str
    target: str
    changes: tuple[Change, ...]
    kinds: tuple[str, ...]

    @property
    def edited(self) -> Edited:
        return Edited(self.source, self.changes)


class _Error(NamedTuple):
    """`written` tokens become `wrong`, which is an error only while the `read` tokens stay."""

    kind: str
    written: range
    read: range
    wrong: str


class _Menu(NamedTuple):
    """The corruptions that may start from one word, with their running total of weights."""

    corruptions: list[tuple[str, Corruption]]
    totals: list[float]


class ErrorGenerator:
    def __init__(self, usage: Usage, replay: Replay) -> None:
        self._usage = usage
        self._replay = replay
        self._corruptions = [
            (name, each) for name, kind in KINDS.items() for each in kind.corruptions
        ]
        self._anchor_tags = frozenset(
            tag for _, each in self._corruptions for tag in each.tests[each.anchor].tags
        )
        self._menus: dict[frozenset[str], _Menu] = {}

    def corrupt(self, sentence: str, rng: random.Random, errors: int) -> Sample:
        """Makes up to `errors` errors in a folded sentence.

        Now and then the target is the sentence with a polite ending, or respelt in kana.
        """
        tokens = tokens_of(sentence)
        if rng.random() < _RESTYLED_SHARE and (polite := restyled(tokens, self._usage, rng)):
            tokens = tokens_of(polite)
        tokens = _in_some_spelling(tokens, rng)
        surfaces = [token.word.surface for token in tokens]
        target = "".join(surfaces)
        offsets = [0, *accumulate(map(len, surfaces))]
        made: list[tuple[Change, _Error]] = []
        corrupted = self._corrupted(tokens, rng)
        for _ in range(errors):
            replays = rng.random() < _REPLAY_SHARE
            for error in chain(self._replayed(tokens, rng) if replays else (), corrupted):
                start, end = offsets[error.written.start], offsets[error.written.stop]
                slip = Change(start, end, error.wrong).trimmed(target)
                if error.wrong != target[start:end] and not any(
                    slip.touches(other_slip) or _interfere(error, other)
                    for other_slip, other in made
                ):
                    made.append((slip, error))
                    break
        return _sample(target, sorted(made, key=lambda pair: pair[0]))

    def stream(self, sentences: Iterable[str], rng: random.Random) -> Iterator[Sample]:
        """Some stay correct; the longer the others are, the more errors they get."""
        for sentence in sentences:
            errors = 0
            if rng.random() >= _CORRECT_SHARE:
                chance = min(len(sentence) / _CHARACTERS_AN_EXTRA_ERROR / 2, 0.6)
                errors = 1 + sum(rng.random() < chance for _ in range(2))
            yield self.corrupt(sentence, rng, errors)

    def _replayed(self, tokens: Sequence[Token], rng: random.Random) -> Iterator[_Error]:
        for first, last, wrong in self._replay.replay(tokens, self._usage, rng):
            yield _Error(REPLAY, range(first, last), range(first - 1, last + 1), wrong)

    def _corrupted(self, tokens: Sequence[Token], rng: random.Random) -> Iterator[_Error]:
        """Draws a word and one of its corruptions by weight: far cheaper than trying all."""
        menus = [self._menus.get(token.tags) or self._menu(token.tags) for token in tokens]
        totals = list(accumulate([menu.totals[-1] for menu in menus]))
        for _ in range(_ATTEMPTS if totals[-1] else 0):
            index = bisect(totals, rng.random() * totals[-1])
            menu = menus[index]
            kind, each = menu.corruptions[bisect(menu.totals, rng.random() * menu.totals[-1]) - 1]
            start = index - each.anchor
            if each.matches(tokens, start):
                match = Match(tokens, start + each.first, start + each.last, self._usage, rng)
                if (wrong := each.make(match)) is not None:
                    read = range(start, start + len(each.tests))
                    yield _Error(kind, range(match.first, match.last), read, wrong)

    def _menu(self, tags: frozenset[str]) -> _Menu:
        # Most words differ only in tags that no pattern starts from, and share a menu.
        telling = tags & self._anchor_tags
        if telling not in self._menus:
            fit = [(k, c) for k, c in self._corruptions if c.tests[c.anchor].passes(tags)]
            totals = list(accumulate((each.weight for _, each in fit), initial=0.0))
            self._menus[telling] = _Menu(fit, totals)
        self._menus[tags] = self._menus[telling]
        return self._menus[tags]


def _in_some_spelling(tokens: list[Token], rng: random.Random) -> list[Token]:
    draw = rng.random()
    if draw >= _ALL_KANA_SHARE + _SOME_KANA_SHARE:
        return tokens
    is_short = sum(len(token.word.surface) for token in tokens) <= _LONGEST_ALL_KANA
    return respell(tokens, 1.0 if draw < _ALL_KANA_SHARE and is_short else 0.35, rng)


def _interfere(one: _Error, other: _Error) -> bool:
    """Two errors can cancel out: ドアを開ける with が for を and 開く for 開ける is correct."""
    return any(
        a.written.start < b.read.stop and b.read.start < a.written.stop
        for a, b in ((one, other), (other, one))
    )


def _sample(target: str, made: Sequence[tuple[Change, _Error]]) -> Sample:
    source, changes = Edited(target, [slip for slip, _ in made]).inverted()
    return Sample(source, target, tuple(changes), tuple(error.kind for _, error in made))
