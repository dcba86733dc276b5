"""Applies an operator's lessons and vetoes, which have the last word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Generic, TypeVar, get_args

from app.correction.candidates import Candidate
from app.grammar.kind import Trait
from app.japanese.analysis import Analysis
from app.model.lessons import Lesson, Pattern
from app.model.loading import LoadedModel
from app.text.changes import Change
from app.text.sentences import EDGE

_ALL_BUT_STOPS = frozenset(get_args(Trait)) - {"stops"}

P = TypeVar("P", bound=Pattern)


class PatternIndex(Generic[P]):
    """Finds patterns in time that does not grow with their number."""

    def __init__(self, patterns: Iterable[P]) -> None:
        self._by_text: defaultdict[str, list[P]] = defaultdict(list)
        for pattern in patterns:
            self._by_text[pattern.text].append(pattern)
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)
        for text in self._by_text:
            self._lengths[text[:1]].add(len(text))

    def find(self, sentence: str) -> Iterator[tuple[P, Change]]:
        framed = EDGE + sentence + EDGE if self._by_text else ""
        for at, character in enumerate(framed):
            for length in self._lengths.get(character, ()):
                for pattern in self._by_text.get(framed[at : at + length], ()):
                    start = at + len(pattern.before) - len(EDGE)
                    end = start + len(pattern.wrong)
                    if start >= 0 and end <= len(sentence) and at + length <= len(framed):
                        yield pattern, Change(start, end, pattern.right)


class Lessons:
    def __init__(self, model: LoadedModel) -> None:
        self._lessons = PatternIndex(model.lessons.lessons)
        self._vetoes = PatternIndex(model.lessons.vetoes)
        self._model = model

    def propose(self, parsed: Analysis) -> Iterator[Candidate]:
        sentence = parsed.text
        for lesson, change in self._lessons.find(sentence):
            start, end = change.start - len(lesson.before), change.end + len(lesson.after)
            if (
                (parsed.is_boundary(start) or not lesson.starts_word)
                and (parsed.is_boundary(end) or not lesson.ends_word)
                and not _already_corrected(sentence, lesson, start)
                and self._model.fluency.gain(sentence, change) >= lesson.min_gain
            ):
                yield Candidate(change, "lesson", lesson.confidence, _ALL_BUT_STOPS)

    def review(self, sentence: str, candidates: list[Candidate]) -> list[Candidate]:
        refused = {change.apply(sentence) for _, change in self._vetoes.find(sentence)}
        return _withdraw(sentence, _overrule(sentence, candidates), refused)

    def is_vetoed(self, sentence: str, span: Change) -> bool:
        """An edit that users refused must not come back as a hint."""
        return any(change.touches(span) for _, change in self._vetoes.find(sentence))


def _already_corrected(sentence: str, lesson: Lesson, start: int) -> bool:
    """ユーザ → ユーザー must not go on to ユーザーー."""
    inside = lesson.corrected.find(lesson.text)
    at = start + len(EDGE) - inside
    return inside >= 0 and at >= 0 and (EDGE + sentence + EDGE).startswith(lesson.corrected, at)


def _overrule(sentence: str, candidates: list[Candidate]) -> list[Candidate]:
    """A lesson goes before the model's other changes at its place, which become alternatives."""
    taught = {c.change.apply(sentence): c for c in candidates if c.source == "lesson"}
    if not taught:
        return candidates
    others = []
    for each in candidates:
        if same := taught.get(each.change.apply(sentence)):
            same.confidence = max(same.confidence, each.confidence)
        else:
            others.append(each)
    for lesson, other in product(taught.values(), others):
        if lesson.change.touches(other.change):
            other.confidence = min(other.confidence, 0.99 * lesson.confidence)
    return [*taught.values(), *others]


def _withdraw(sentence: str, candidates: list[Candidate], refused: set[str]) -> list[Candidate]:
    """A refused edit takes its weaker rivals along, or a worse one would step into its place."""
    withdrawn = [each for each in candidates if refused and each.change.apply(sentence) in refused]
    return [
        each
        for each in candidates
        if not any(
            each.change.touches(w.change) and each.confidence <= w.confidence for w in withdrawn
        )
    ]
