"""Candidate corrections that no table needs to have seen, from conjugation and the vocabulary."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from app.correction.proposers import inflection, spelling, substitution
from app.correction.proposers.spot import Spot
from app.japanese.morphology import Word
from app.japanese.vocabulary import Vocabulary
from app.text.changes import Change

_PER_SPOT = 8
_LONGEST_SPOT = 6
_PROPOSERS = {
    "chinese_form": substitution.japanese_forms,
    "look_alike": substitution.look_alikes,
    "conjugation": inflection.reconjugations,
    "katakana": spelling.loanwords,
    "transitivity": substitution.partner_verbs,
    "word_choice": substitution.confusable_words,
    "okurigana": inflection.okurigana,
    "homophone": substitution.homophones,
    "kana": spelling.hiragana_words,
}


def propose(
    sentence: str, words: Sequence[Word], vocabulary: Vocabulary, suspicious: Sequence[bool]
) -> list[tuple[Change, str]]:
    """Changes near the suspicious characters of a folded sentence, each with its kind.

    Each run of suspicious characters gets at most eight: every kind's best, then its next best.
    """
    proposals: dict[Change, str] = {}
    for start, end in _runs(suspicious):
        spot = Spot(sentence, words, vocabulary, start, end)
        by_kind = [
            [(spot.trimmed(change), kind) for change in proposer(spot)]
            for kind, proposer in _PROPOSERS.items()
        ]
        limit = len(proposals) + _PER_SPOT
        for rank in zip_longest(*by_kind):
            for change, kind in filter(None, rank):
                changes_text = change.replacement or change.start < change.end
                if changes_text and spot.is_near(change) and len(proposals) < limit:
                    proposals.setdefault(change, kind)
    return list(proposals.items())


def _runs(suspicious: Sequence[bool]) -> list[tuple[int, int]]:
    runs = []
    position = 0
    for is_suspicious, run in groupby(suspicious):
        end = position + len(list(run))
        if is_suspicious:
            starts = range(position, end, _LONGEST_SPOT)
            runs += [(start, min(start + _LONGEST_SPOT, end)) for start in starts]
        position = end
    return runs
