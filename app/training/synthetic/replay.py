"""The edits of real pairs, replayed in reverse on native text."""

import math
import random
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from app.grammar.corruption import Match
from app.grammar.kinds.particles.case import is_surely_wrong
from app.grammar.tokens import Token, tokens_of
from app.japanese.alignment import changed_spans
from app.japanese.analysis import Analysis
from app.japanese.conjugation import is_potential
from app.japanese.morphology import analyse
from app.japanese.usage import CASE_PARTICLES, Usage
from app.japanese.word_classes import CONTENT_WORDS
from app.text.changes import difference
from app.text.script import JAPANESE, has_kanji

_LONGEST_EDIT = 8
_MOST_EDITS = 3
_ONLY_JAPANESE = re.compile(f"[{JAPANESE}]*")
# A sentence stays correct when one of these comes, goes or stands in for another, unless
# something far from the edit forbids it: tense, politeness, negation, aspect, topic and tone.
_FREE_LEMMAS = "た ます です だ ず ない 無い たい 居る てる れる られる せる させる"
_FREE_CHOICES = frozenset(f"{_FREE_LEMMAS} は も か ね よ 御 まで だけ など".split())
_FREE_PAIRS = "は/が は/を は/に は/で は/の は/ も/が も/を も/に に/へ と/や が/か"
_FREE_PARTICLES = [set(pair.split("/")) for pair in _FREE_PAIRS.split()]
_FREE_PARTICLES += [{optional, ""} for optional in ("を", "が", "ん", "から", "ので")]


class ReplayedEdit(NamedTuple):
    """Between words like `before` and `after`, learners wrote `wrong` for the `right` words."""

    before: str
    right: tuple[str, ...]
    after: str
    wrong: str


class Replay:
    """The edits of folded (source, correction) pairs that `min_sources` sources share."""

    def __init__(self, pairs: Iterable[tuple[str, str]], min_sources: int) -> None:
        self.by_start: defaultdict[tuple[str, str], list[tuple[ReplayedEdit, float]]]
        self.by_start = defaultdict(list)
        """With their weights, by the word before and the first word from there on."""
        sources: dict[ReplayedEdit, set[str]] = defaultdict(set)
        wordings: dict[ReplayedEdit, set[str]] = defaultdict(set)
        correct: set[str] = set()
        for source, correction in pairs:
            correct.update(_pieces(correction, 3), _pieces(correction, 4))
            for pattern, wording in _patterns_of(source, correction):
                sources[pattern].add(source)
                wordings[pattern].add(wording)
        for pattern, seen in sorted(sources.items()):
            # What some teacher wrote in a correction is no error.
            is_attested = any(correct.issuperset(_pieces(text, 4)) for text in wordings[pattern])
            if len(seen) >= min_sources and not is_attested:
                start = pattern.right[0] if pattern.right else pattern.after
                self.by_start[pattern.before, start].append((pattern, math.sqrt(len(seen))))

    def replay(
        self, tokens: Sequence[Token], usage: Usage, rng: random.Random
    ) -> Iterator[tuple[int, int, str]]:
        """Spans of tokens and their wrong forms, in a random order that favours common ones."""
        found = []
        likenesses = [_likenesses(token) for token in tokens]
        for first in range(1, len(tokens)):
            starts = (tokens[first].word.surface, *likenesses[first][:2])
            for before in likenesses[first - 1]:
                for start in starts:
                    for pattern, weight in self.by_start.get((before, start), ()):
                        if _fits(pattern, tokens, first):
                            found.append((rng.expovariate(weight), first, pattern))
        for _, first, pattern in sorted(found):
            last = first + len(pattern.right)
            swaps_case = last == first + 1 and tokens[first].has("#格助詞")
            if swaps_case and pattern.wrong in CASE_PARTICLES:
                match = Match(tokens, first, last, usage, rng)
                if not is_surely_wrong(match, pattern.wrong):
                    continue
            yield first, last, pattern.wrong


def _pieces(text: str, size: int) -> list[str]:
    return [text[i : i + size] for i in range(max(1, len(text) - size + 1))]


def _fits(pattern: ReplayedEdit, tokens: Sequence[Token], first: int) -> bool:
    last = first + len(pattern.right)
    return (
        last < len(tokens)
        and tuple(token.word.surface for token in tokens[first:last]) == pattern.right
        and pattern.after in _likenesses(tokens[last])
    )


@lru_cache(maxsize=100_000)
def _likenesses(token: Token) -> tuple[str, str, str]:
    """What a neighbour may have to share with the one in the real pair, from most to least."""
    word = token.word
    if token.has("@stop"):
        return "=", "#", "*"
    inflection = "一段" if token.has("@ichidan") else word.conjugation
    return f"={word.lemma}/{word.surface}", f"#{word.pos}/{inflection}/{word.form}", "*"


def _patterns_of(source: str, correction: str) -> Iterator[tuple[ReplayedEdit, str]]:
    """Each safe edit, with its wrong words between their neighbours."""
    tokens = tokens_of(correction)
    spans = _edited_spans(source, Analysis(correction))
    for first, last, wrong in spans if len(spans) <= _MOST_EDITS else ():
        before, right, after = tokens[first - 1], tokens[first:last], tokens[last]
        if not _is_local_error(tokens, first, last, wrong):
            continue
        lone_particle = len(right) <= 1 and not any(
            token.word.pos in CONTENT_WORDS for token in right
        )
        if right and right[0].has("#動詞", "#形容詞", "#形状詞") and len(right[0].word.surface) > 1:
            likeness_before = 2 if wrong.startswith(right[0].word.surface[0]) else 0
        else:
            # A particle's fault lies with its predicate, and an ending's with the form before it.
            is_governed = (
                lone_particle
                and before.has("@noun")
                and after.has("#動詞")
                and not after.has("=為る")
            )
            likeness_before = int(is_governed or before.has("#動詞", "@adj", "#形状詞"))
        modifies = lone_particle and before.has("@adj", "#形状詞") and after.has("#普通名詞")
        pattern = ReplayedEdit(
            _likenesses(before)[likeness_before],
            tuple(token.word.surface for token in right),
            _likenesses(after)[int(modifies)],
            wrong,
        )
        yield pattern, before.word.surface[-2:] + wrong + after.word.surface[:2]


def _edited_spans(source: str, parsed: Analysis) -> list[tuple[int, int, str]]:
    """The runs of corrected tokens that differ from the source, and what stood there."""
    runs: list[tuple[int, int, int, int]] = []
    for start, end, left, right in changed_spans(source, parsed.text):
        first, stop = parsed.index_at(left), bisect_left(parsed.boundaries, right)
        start, end = start - left + parsed.offset(first), end - right + parsed.offset(stop)
        if runs and first <= runs[-1][1]:
            first, _, start, _ = runs.pop()
        runs.append((first, stop, start, end))
    # Tokens begin with an edge.
    return [(first + 1, stop + 1, source[start:end]) for first, stop, start, end in runs]


def _is_local_error(tokens: Sequence[Token], first: int, last: int, wrong: str) -> bool:
    """Whether the edit is one of grammar or spelling, and not of meaning, tone or word order."""
    surfaces = [token.word.surface for token in tokens]
    text = "".join(surfaces[first:last])
    core = difference(text, wrong)
    if max(len(text), len(wrong)) > _LONGEST_EDIT or not _ONLY_JAPANESE.fullmatch(text + wrong):
        return False
    if has_kanji(text[core.start : core.end] + core.replacement):
        return False
    written = analyse("".join([*surfaces[:first], wrong, *surfaces[last:]]))
    if any(is_potential(word) and word.surface in wrong for word in written):
        return False
    meant = Counter(token.word.lemma for token in tokens[1:-1])
    found = Counter(word.lemma for word in written)
    lost, gained = set(meant - found), set(found - meant)
    if (lost | gained and lost | gained <= _FREE_CHOICES) or {text, wrong} in _FREE_PARTICLES:
        return False
    loses_word = any(
        t.word.pos in CONTENT_WORDS and t.word.lemma in lost for t in tokens[first:last]
    )
    is_typo = len(text) > 2 and Levenshtein.distance(text, wrong) == 1
    gains_word = any(w.lemma in gained and w.pos in CONTENT_WORDS for w in written)
    keeps_start = bool(text) and core.start > 0
    return is_typo or not (loses_word or gains_word) or (keeps_start and has_kanji(text))
