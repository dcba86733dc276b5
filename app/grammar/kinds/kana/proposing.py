"""The common words nearest to a word misspelt in kana."""

import math
import re

from rapidfuzz.distance import OSA

from app.grammar.suspect_span import SuspectSpan
from app.japanese.vocabulary import Index, blurred, sound_keys
from app.text.changes import Change
from app.text.script import HIRAGANA, KATAKANA

_BEST = 3
_LONGEST_WORD = 12
_KATAKANA_RUN = re.compile(f"[{KATAKANA}]+")
_HIRAGANA_RUN = re.compile(f"[{HIRAGANA}]+")


def loanwords(suspect: SuspectSpan) -> list[Change]:
    spans = set()
    for run in _runs_near(_KATAKANA_RUN, suspect):
        # The misspelt word may be one part of a compound.
        cuts = [at for at in range(run.start(), run.end()) if at in suspect.parsed.boundaries]
        spans |= {
            run.span(),
            *((at, run.end()) for at in cuts),
            *((run.start(), at) for at in cuts),
        }
    return _best(suspect, Index.KATAKANA, spans)


def hiragana_words(suspect: SuspectSpan) -> list[Change]:
    spans = {
        (start, end)
        for run in _runs_near(_HIRAGANA_RUN, suspect)
        for start in range(max(run.start(), suspect.start - 5), min(suspect.start + 1, run.end()))
        if start in suspect.parsed.boundaries or start == run.start()
        for end in range(max(start + 2, suspect.start), min(run.end(), start + 7) + 1)
        if end in suspect.parsed.boundaries
    }
    return _best(suspect, Index.HIRAGANA, spans)


def _runs_near(pattern: re.Pattern[str], suspect: SuspectSpan) -> list[re.Match[str]]:
    window = (max(0, suspect.start - _LONGEST_WORD), suspect.end + _LONGEST_WORD)
    runs = pattern.finditer(suspect.sentence, *window)
    return [run for run in runs if run.start() < suspect.end and suspect.start <= run.end()]


def _best(suspect: SuspectSpan, script: Index, spans: set[tuple[int, int]]) -> list[Change]:
    ranked = sorted(
        (cost + 0.7 * suspect.misfit(Change(start, end, word)), Change(start, end, word))
        for start, end in spans
        if 1 < end - start <= _LONGEST_WORD and start <= suspect.end and suspect.start <= end
        for cost, word in _nearest(suspect, script, suspect.sentence[start:end])
    )
    return list(dict.fromkeys(c.trimmed(suspect.sentence) for _, c in ranked))[:_BEST]


def _nearest(suspect: SuspectSpan, script: Index, text: str) -> list[tuple[float, str]]:
    """Words with their costs: the lower, the likelier."""
    # Short words in hiragana are too many to allow them much.
    is_lenient = script is Index.KATAKANA
    sound = blurred(text)
    keys = sound_keys(text) if is_lenient or len(text) > 3 else {sound}
    frequencies = suspect.vocabulary.sounding_like(script, keys)
    least = 3 * frequencies.get(text, 0)
    costs = []
    for word, frequency in frequencies.items():
        distance = OSA.distance(text, word)
        if 0 < distance <= (3 if is_lenient else 1 + (len(word) > 3)) and frequency > least:
            cost = distance + OSA.distance(sound, blurred(word)) - 0.25 * math.log(frequency)
            costs.append((cost - 0.6 * len(word), word))
    return costs
