"""Chooses the patterns that pairs attest well, each with the least context that is safe.

Context grows a character at a time, until a pattern is nearly always corrected in the pairs, is
not everyday Japanese, and does not stop in the middle of a word that all its examples share.
"""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.japanese.analysis import Analysis
from app.model.lessons import Lesson
from app.text.script import has_kanji, is_hiragana
from app.training.frequencies import Frequencies
from app.training.progress import Progress
from app.training.teaching.evidence import EditSite, Evidence

MIN_CONFIDENCE = 0.7

_WIDEST_SIDE = 4
_EXAMPLES_READ = 10
# A pattern must outweigh its correct uses in this many tokens of ordinary text.
_PRIOR_TOKENS = 20_000
# A word means the same almost everywhere, so a dozen examples suffice however common it is.
_LARGEST_WORD_PRIOR = 3
_EVERYDAY = 3e-3
_RARE = 1e-6
# Gains in fluency, as log10. Above this the language model sees an error, not a matter of style.
_ERROR_GAIN = 1.5
_LARGEST_SLACK = 10
_STRICTEST_GAIN = 0.5


class _Candidate(NamedTuple):
    before: str
    wrong: str
    right: str
    after: str
    sites: list[EditSite]

    @property
    def forms(self) -> tuple[str, str]:
        return self.before + self.wrong + self.after, self.before + self.right + self.after


def find_lessons(evidence: Evidence, frequencies: Frequencies, progress: Progress) -> list[Lesson]:
    # Among more pairs, more patterns recur by chance.
    needed = max(3, round(math.log10(evidence.size or 1)))
    untaught = {edit: set(sites) for edit, sites in evidence.sites.items() if len(sites) >= needed}
    lessons = []
    widths = 2 * _WIDEST_SIDE + 1
    for width in range(widths):
        progress("finding lessons", width, widths)
        candidates = list(_candidates(evidence, untaught, width, needed))
        counts = evidence.occurrences([candidate.forms for candidate in candidates])
        attested = []
        for candidate, (in_sources, in_targets) in zip(candidates, counts, strict=True):
            count = len(candidate.sites)
            total = max(in_sources, count + in_targets) + 1
            if count / total >= MIN_CONFIDENCE:
                confidence = count / (total + _prior(candidate, frequencies))
                if confidence >= MIN_CONFIDENCE:
                    attested.append((candidate, confidence))
        attested.sort(key=lambda each: -_promise(each[0], frequencies))
        for index, (candidate, confidence) in enumerate(attested):
            if index % 1000 == 0:
                progress("finding lessons", width, widths)
            left = untaught[candidate.wrong, candidate.right]
            if _sentences(candidate.sites, left) < needed:
                continue
            if lesson := _lesson(candidate, confidence, frequencies):
                lessons.append(lesson)
                left.difference_update(candidate.sites)
    progress("finding lessons", widths, widths)
    return lessons


def still_valid(old: Sequence[Lesson], new: Sequence[Lesson], evidence: Evidence) -> list[Lesson]:
    """The base model's lessons, but for those that the new pairs teach anew or speak against."""
    replaced = {(each.text, each.wrong) for each in new}
    reversed_edits = {(each.right, each.wrong, each.corrected) for each in new}
    counts = evidence.occurrences([(lesson.text, lesson.corrected) for lesson in old])
    return [
        lesson
        for lesson, (_, left_alone) in zip(old, counts, strict=True)
        if (lesson.text, lesson.wrong) not in replaced
        and (lesson.wrong, lesson.right, lesson.text) not in reversed_edits
        and lesson.count >= MIN_CONFIDENCE * (lesson.count + left_alone)
    ]


def _candidates(
    evidence: Evidence, untaught: dict[tuple[str, str], set[EditSite]], width: int, needed: int
) -> Iterator[_Candidate]:
    for (wrong, right), left in untaught.items():
        if len(left) < needed or not (wrong or width):
            continue
        for before in range(max(width - _WIDEST_SIDE, 0), min(width, _WIDEST_SIDE) + 1):
            groups = defaultdict(list)
            for site in evidence.sites[wrong, right]:
                groups[site.context(before, width - before)].append(site)
            for (start, end), sites in groups.items():
                whole = len(sites) >= needed and len(start) + len(end) == width
                if whole and _sentences(sites, left) >= needed:
                    yield _Candidate(start, wrong, right, end, sites)


def _sentences(sites: Sequence[EditSite], among: set[EditSite]) -> int:
    return len({site.sentence for site in sites if site in among})


def _prior(candidate: _Candidate, frequencies: Frequencies) -> float:
    """The correct uses of the pattern that the pairs would show if they were ordinary text."""
    text, _ = candidate.forms
    frequency = frequencies.of(text)
    changed = candidate.wrong + candidate.right
    if candidate.wrong and (
        max(len(candidate.wrong), len(candidate.right)) >= 3
        or any(character.isalnum() and not is_hiragana(character) for character in changed)
    ):
        return min(frequency * _PRIOR_TOKENS, _LARGEST_WORD_PRIOR)
    return math.inf if frequency > _EVERYDAY or len(text) == 1 else frequency * _PRIOR_TOKENS


def _promise(candidate: _Candidate, frequencies: Frequencies) -> float:
    """Of を乗 and バスを, prefer the context that shows what is wrong."""
    return math.log10(len(candidate.sites)) + min(_own_gain(candidate, frequencies), 2)


def _own_gain(candidate: _Candidate, frequencies: Frequencies) -> float:
    text, corrected = map(frequencies.fluency.anywhere, candidate.forms)
    return corrected - text


def _lesson(candidate: _Candidate, confidence: float, frequencies: Frequencies) -> Lesson | None:
    """None where the pattern needs more context."""
    before, wrong, right, after, sites = candidate
    text, corrected = candidate.forms
    examples = sites[:: math.ceil(len(sites) / _EXAMPLES_READ)]
    analysed = [(site, Analysis(site.sentence)) for site in examples]
    starts_word = all(each.is_boundary(site.start - len(before)) for site, each in analysed)
    ends_word = all(each.is_boundary(site.end + len(after)) for site, each in analysed)
    gains = [frequencies.fluency.gain(site.sentence, site.change(right)) for site in examples]
    usual = statistics.median(gains)

    if frequencies.of(text) > _RARE:
        if _is_cut_short(candidate, starts_word, ends_word):
            return None
        if usual >= _ERROR_GAIN and text not in corrected and _own_gain(candidate, frequencies) < 0:
            return None  # What makes the examples wrong lies outside the pattern.

    # The less the language model agrees with the examples, the less say it gets in new sentences.
    slack = min(max(_ERROR_GAIN - usual, 0) * 2 + 1, _LARGEST_SLACK)
    return Lesson(
        before=before,
        wrong=wrong,
        right=right,
        after=after,
        count=len(sites),
        confidence=round(confidence, 4),
        min_gain=round(min(min(gains) - slack, _STRICTEST_GAIN), 2),
        starts_word=starts_word,
        ends_word=ends_word,
    )


def _is_cut_short(candidate: _Candidate, starts_word: bool, ends_word: bool) -> bool:
    """Whether the examples share a next character that the pattern cannot do without."""
    before, _, _, after, sites = candidate
    text, _ = candidate.forms
    is_slight = len(text) <= 2 and is_hiragana(text)
    wider = [site.context(len(before) + 1, len(after) + 1) for site in sites]
    for side, (context, is_whole) in enumerate(((before, starts_word), (after, ends_word))):
        [(shared, times)] = Counter(each[side] for each in wider).most_common(1)
        # A verb's kanji is context enough, and lets the lesson reach its other forms.
        is_stem = side == 1 and has_kanji(context[-1:]) and is_hiragana(shared[-1:])
        can_grow = len(context) < len(shared) <= _WIDEST_SIDE
        if can_grow and times >= 0.9 * len(sites) and (is_slight or not (is_whole or is_stem)):
            return True
    return False
