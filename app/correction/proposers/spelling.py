"""The common words nearest to a word misspelt in kana."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

from rapidfuzz.distance import OSA

from app.correction.edits import Change
from app.correction.lexicon import Lexicon
from app.correction.proposers.spot import Spot
from app.text.script import HIRAGANA, KATAKANA, is_hiragana, is_katakana, to_hiragana, to_katakana

_BEST = 3
_LONGEST_WORD = 12
_COMMON_IN_HIRAGANA = 30
_KATAKANA_RUN = re.compile(f"[{KATAKANA}]+")
_HIRAGANA_RUN = re.compile(f"[{HIRAGANA}]+")
# Learners confuse length, voicing and size far more than anything else.
_BLUR = str.maketrans(
    "ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポヴャュョァィゥェォ",
    "カキクケコサシスセソタチステトハヒフヘホハヒフヘホフヤユヨアイウエオ",
    "ーッ",
)
_LONG_VOWEL = re.compile(
    "(?<=[ウクスツヌフムユルオコソトノホモヨロ])[ウオ]|(?<=[エケセテネヘメレ])イ"
)


class _Index:
    """Finds words by their blurred sound, give or take one kana if `is_lenient`."""

    def __init__(self, frequencies: Mapping[str, int], is_lenient: bool) -> None:
        self._frequencies = frequencies
        self._is_lenient = is_lenient
        self._words = defaultdict(list)
        for word in frequencies:
            blurred = _blurred(word)
            for key in {blurred, *_shortened(blurred)}:
                self._words[key].append(word)

    def nearest(self, text: str) -> list[tuple[float, str]]:
        """Words with their costs: the lower, the likelier."""
        blurred = _blurred(text)
        keys = {blurred, *(_shortened(blurred) if self._is_lenient or len(text) > 3 else ())}
        own_frequency = self._frequencies.get(text, 0)
        costs = []
        for word in {word for key in keys for word in self._words.get(key, ())}:
            distance, frequency = OSA.distance(text, word), self._frequencies[word]
            if (
                0 < distance <= (3 if self._is_lenient else 1 + (len(word) > 3))
                and frequency > 3 * own_frequency
            ):
                cost = distance + OSA.distance(blurred, _blurred(word)) - 0.25 * math.log(frequency)
                costs.append((cost - 0.6 * len(word), word))
        return costs


def loanwords(spot: Spot) -> list[Change]:
    index = _indexes(spot.lexicon)[0]
    spans = set()
    for run in _runs_near(_KATAKANA_RUN, spot):
        # The misspelt word may be one part of a compound.
        cuts = [at for at in range(run.start(), run.end()) if at in spot.word_starts]
        spans |= {
            run.span(),
            *((at, run.end()) for at in cuts),
            *((run.start(), at) for at in cuts),
        }
    return _best(spot, index, spans)


def hiragana_words(spot: Spot) -> list[Change]:
    index = _indexes(spot.lexicon)[1]
    spans = {
        (start, end)
        for run in _runs_near(_HIRAGANA_RUN, spot)
        for start in range(max(run.start(), spot.start - 5), min(spot.start + 1, run.end()))
        if start in spot.word_starts or start == run.start()
        for end in range(max(start + 2, spot.start), min(run.end(), start + 7) + 1)
        if end in spot.word_starts
    }
    return _best(spot, index, spans)


def _runs_near(pattern: re.Pattern[str], spot: Spot) -> list[re.Match[str]]:
    window = (max(0, spot.start - _LONGEST_WORD), spot.end + _LONGEST_WORD)
    runs = pattern.finditer(spot.sentence, *window)
    return [run for run in runs if run.start() < spot.end and spot.start <= run.end()]


def _best(spot: Spot, index: _Index, spans: set[tuple[int, int]]) -> list[Change]:
    ranked = sorted(
        (cost + 0.7 * spot.misfit(Change(start, end, word)), Change(start, end, word))
        for start, end in spans
        if 1 < end - start <= _LONGEST_WORD and start <= spot.end and spot.start <= end
        for cost, word in index.nearest(spot.sentence[start:end])
    )
    return list(dict.fromkeys(spot.trimmed(change) for _, change in ranked))[:_BEST]


@lru_cache(maxsize=50_000)
def _blurred(word: str) -> str:
    return _LONG_VOWEL.sub("", to_katakana(word).translate(_BLUR))


def _shortened(text: str) -> list[str]:
    return [text[:i] + text[i + 1 :] for i in range(len(text))] if len(text) > 2 else []


@lru_cache(maxsize=4)
def _indexes(lexicon: Lexicon) -> tuple[_Index, _Index]:
    katakana: Counter[str] = Counter()
    hiragana: Counter[str] = Counter()
    for entry in lexicon.entries:
        if is_katakana(entry.surface):
            katakana[entry.surface] += entry.frequency
        elif not entry.is_name and is_hiragana(kana := to_hiragana(entry.reading)):
            hiragana[kana] += entry.frequency
    common = {w: count for w, count in hiragana.items() if count >= _COMMON_IN_HIRAGANA and w[1:]}
    return _Index(katakana, is_lenient=True), _Index(common, is_lenient=False)
