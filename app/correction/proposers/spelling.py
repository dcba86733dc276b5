"""The common words nearest to a word misspelt in kana."""

import math
import re

from rapidfuzz.distance import OSA

from app.correction.proposers.spot import Spot
from app.japanese.vocabulary import Index, blurred, sound_keys
from app.text.changes import Change
from app.text.script import HIRAGANA, KATAKANA

_BEST = 3
_LONGEST_WORD = 12
_KATAKANA_RUN = re.compile(f"[{KATAKANA}]+")
_HIRAGANA_RUN = re.compile(f"[{HIRAGANA}]+")


def loanwords(spot: Spot) -> list[Change]:
    spans = set()
    for run in _runs_near(_KATAKANA_RUN, spot):
        # The misspelt word may be one part of a compound.
        cuts = [at for at in range(run.start(), run.end()) if at in spot.word_starts]
        spans |= {
            run.span(),
            *((at, run.end()) for at in cuts),
            *((run.start(), at) for at in cuts),
        }
    return _best(spot, Index.KATAKANA, spans)


def hiragana_words(spot: Spot) -> list[Change]:
    spans = {
        (start, end)
        for run in _runs_near(_HIRAGANA_RUN, spot)
        for start in range(max(run.start(), spot.start - 5), min(spot.start + 1, run.end()))
        if start in spot.word_starts or start == run.start()
        for end in range(max(start + 2, spot.start), min(run.end(), start + 7) + 1)
        if end in spot.word_starts
    }
    return _best(spot, Index.HIRAGANA, spans)


def _runs_near(pattern: re.Pattern[str], spot: Spot) -> list[re.Match[str]]:
    window = (max(0, spot.start - _LONGEST_WORD), spot.end + _LONGEST_WORD)
    runs = pattern.finditer(spot.sentence, *window)
    return [run for run in runs if run.start() < spot.end and spot.start <= run.end()]


def _best(spot: Spot, script: Index, spans: set[tuple[int, int]]) -> list[Change]:
    ranked = sorted(
        (cost + 0.7 * spot.misfit(Change(start, end, word)), Change(start, end, word))
        for start, end in spans
        if 1 < end - start <= _LONGEST_WORD and start <= spot.end and spot.start <= end
        for cost, word in _nearest(spot, script, spot.sentence[start:end])
    )
    return list(dict.fromkeys(spot.trimmed(change) for _, change in ranked))[:_BEST]


def _nearest(spot: Spot, script: Index, text: str) -> list[tuple[float, str]]:
    """Words with their costs: the lower, the likelier."""
    # Short words in hiragana are too many to allow them much.
    is_lenient = script is Index.KATAKANA
    sound = blurred(text)
    keys = sound_keys(text) if is_lenient or len(text) > 3 else {sound}
    frequencies = spot.vocabulary.sounding_like(script, keys)
    least = 3 * frequencies.get(text, 0)
    costs = []
    for word, frequency in frequencies.items():
        distance = OSA.distance(text, word)
        if 0 < distance <= (3 if is_lenient else 1 + (len(word) > 3)) and frequency > least:
            cost = distance + OSA.distance(sound, blurred(word)) - 0.25 * math.log(frequency)
            costs.append((cost - 0.6 * len(word), word))
    return costs
