"""Offers the edits of an operator's lessons, where the context calls for them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import get_args

from app.correction.candidates import Candidate
from app.correction.context import Context, score, site_states
from app.grammar.kind import Trait
from app.japanese.analysis import Analysis
from app.japanese.confusions import Confusion, ConfusionIndex, Site
from app.japanese.cues import name_of, word_of
from app.model.lessons import Lesson, Reader, Sight, key_of
from app.neural.graph import Floats
from app.pacing import paced
from app.smt.fluency import Fluency
from app.text.changes import Change

_ALL_BUT_STOPS = frozenset(get_args(Trait)) - {"stops"}
# At a reader's threshold, and this far above it, where the lesson's own confidence is reached.
_LEAST_CONFIDENCE, _SURE_MARGIN = 0.7, 0.6
_OUTRANKS_THE_JUDGE = 0.85


class Lessons:
    def __init__(
        self,
        lessons: Sequence[Lesson],
        readers: Mapping[str, Mapping[Sight, Reader]],
        fluency: Fluency,
    ) -> None:
        self._fluency = fluency
        self._of: defaultdict[Confusion, list[Lesson]] = defaultdict(list)
        # For each sight and word, the confusions to look for. No word stands for any sentence.
        self._wanted: defaultdict[tuple[Sight, str], set[Confusion]] = defaultdict(set)
        taken_up = (each for each in lessons if each.enabled or not each.is_offer)
        for lesson in sorted(taken_up, key=lambda each: not each.cue):
            self._of[lesson.confusion].append(lesson)
            for sight in get_args(Sight):
                if lesson.enabled and (lesson.thresholds is None or _best(lesson, sight)):
                    self._wanted[sight, word_of(lesson.cue)].add(lesson.confusion)
        self._readers = {confusion: readers.get(key_of(confusion), {}) for confusion in self._of}
        self._index = ConfusionIndex(self._of)
        self._has_any_off = not all(each.enabled for own in self._of.values() for each in own)

    def propose(self, parsed: Analysis, states: Floats | None) -> Iterator[Candidate]:
        """`states` are the encoder's, for each character."""
        if not self._wanted:
            return
        sight: Sight = "words" if states is None else "encoder"
        anywhere = self._wanted.get((sight, ""), set())
        cued = set[Confusion]().union(
            *(self._wanted.get((sight, name_of(word)), ()) for word in parsed.words)
        )
        context = Context(parsed, self._fluency)
        for site in paced(self._index.find(parsed, lambda each: each in anywhere or each in cued)):
            lesson = self._lesson_at(context, site)
            if lesson and lesson.enabled and (sure := self._judge(lesson, context, site, states)):
                yield Candidate(site.change, "lesson", sure, _ALL_BUT_STOPS)

    def without_switched_off(
        self, parsed: Analysis, candidates: list[Candidate]
    ) -> list[Candidate]:
        """The phrase table may have learnt from a lesson's pairs too."""
        if not (self._has_any_off and candidates):
            return candidates
        off = {result for result, lesson in self._results(parsed) if not lesson.enabled}
        return [
            each
            for each in candidates
            if each.belief or each.proposer or each.change.apply(parsed.text) not in off
        ]

    def behind(self, sentence: str, change: Change) -> list[Lesson]:
        """The lessons that are about this edit, whoever made it, and be they on or off."""
        if not self._of:
            return []
        edited = change.apply(sentence)
        return [lesson for result, lesson in self._results(Analysis(sentence)) if result == edited]

    def _results(self, parsed: Analysis) -> Iterator[tuple[str, Lesson]]:
        context = Context(parsed, self._fluency)
        for site in self._index.find(parsed):
            if lesson := self._lesson_at(context, site):
                yield site.change.apply(parsed.text), lesson

    def _lesson_at(self, context: Context, site: Site) -> Lesson | None:
        """One with a cue goes first, so that switching it off does not pass its edits on."""
        lessons = self._of[site.confusion]
        return next((x for x in lessons if not x.cue or x.cue in context.cues(site)), None)

    def _judge(self, lesson: Lesson, context: Context, site: Site, states: Floats | None) -> float:
        sight = _best(lesson, "words" if states is None else "encoder")
        if lesson.thresholds is not None and not sight:
            return 0
        sighting = context.sighting(site)
        if lesson.min_gain is not None and sighting.gain < lesson.min_gain:
            return 0
        if not lesson.thresholds or not sight:
            return lesson.confidence
        readers, least = self._readers[site.confusion], lesson.second_opinion
        if least is not None and score(readers["words"], sighting) < least:
            return 0
        seen = None
        if sight == "encoder" and states is not None:
            seen = site_states(context.parsed, site, states)
        if (margin := score(readers[sight], sighting, seen) - lesson.thresholds[sight]) < 0:
            return 0
        room = lesson.confidence - _LEAST_CONFIDENCE
        return _LEAST_CONFIDENCE + room * min(margin / _SURE_MARGIN, 1)


def put_teachers_first(sentence: str, candidates: Sequence[Candidate]) -> None:
    """Where a lesson is sure, the model's other fixes at its place become its alternatives."""
    taught = [c for c in candidates if c.source == "lesson" and c.confidence >= _OUTRANKS_THE_JUDGE]
    for lesson, other in product(taught, candidates):
        is_rival = other.change.apply(sentence) != lesson.change.apply(sentence)
        if other.source != "lesson" and is_rival and lesson.change.touches(other.change):
            other.confidence = min(other.confidence, 0.99 * lesson.confidence)


def _best(lesson: Lesson, available: Sight) -> Sight | None:
    sights: tuple[Sight, ...] = (available, "words")
    return next((sight for sight in sights if sight in (lesson.thresholds or ())), None)
