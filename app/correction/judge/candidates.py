"""The edits worth judging: from the phrase table, the tagger and the vocabulary."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np

from app.correction.judge.advisers import Advisers
from app.correction.judge.fidelity import is_faithful
from app.correction.proposers import propose
from app.japanese.morphology import Word
from app.neural.tagger import UNLISTED, Tagger, Tagging
from app.smt.decoder import SingleEdit
from app.smt.tokenisers import detokenise, tokenise, unescape
from app.text.changes import Change, difference
from app.text.script import JAPANESE

_TABLE_EDITS = 40
_TABLE_MARGIN = 4.0
_MOST_FROM_TABLE = 8
_LABELS_A_PLACE = 5
_MOST_FROM_TAGGER = 8
_LEAST_LABEL = 0.004
_TAGGER_BELIEVES = 0.05
_LEAST_GAIN = -1.0
_SUSPICIOUS = 0.08
_UNREMARKABLE = 0.01
_WORDS = re.compile(f"[{JAPANESE}、]*")


@dataclass(slots=True)
class Candidate:
    change: Change
    result: str
    from_table: SingleEdit | None = None
    from_vocabulary: str | None = None
    from_tagger: float = 0.0


def find_candidates(
    sentence: str, words: Sequence[Word], reading: Tagging | None, advisers: Advisers
) -> list[Candidate]:
    found: dict[str, Candidate] = {}

    def candidate(change: Change) -> Candidate:
        result = change.apply(sentence)
        return found.setdefault(result, Candidate(difference(sentence, result), result))

    if reading and advisers.tagger:
        for probability, change in _from_tagger(sentence, reading, advisers.tagger):
            candidate(change).from_tagger += probability
        suspicious = reading.faulty >= _SUSPICIOUS
        if advisers.vocabulary and suspicious.any():
            for change, kind in propose(sentence, words, advisers.vocabulary, suspicious.tolist()):
                candidate(change).from_vocabulary = kind
    room = _MOST_FROM_TABLE
    for change, edit in _from_table(sentence, advisers):
        if change.apply(sentence) not in found:
            if not room or (edit.gain < 0 and reading and _looks_fine(reading, change)):
                continue
            room -= 1
        candidate(change).from_table = edit
    hopeful = _hopeful(sentence, found.values(), advisers) if reading else found.values()
    return [each for each in hopeful if _is_admissible(sentence, each.change)]


def _from_tagger(sentence: str, reading: Tagging, tagger: Tagger) -> list[tuple[float, Change]]:
    scored = []
    for start, labels in reading.labels.items():
        joint = labels * reading.starts[start]
        likely = np.flatnonzero(joint >= _LEAST_LABEL)
        for label in likely[np.argsort(-joint[likely])][:_LABELS_A_PLACE].tolist():
            removed, replacement = tagger.labels[label]
            if label != UNLISTED and start + removed <= len(sentence):
                scored.append((float(joint[label]), Change(start, start + removed, replacement)))
    return sorted(scored, reverse=True)[:_MOST_FROM_TAGGER]


def _from_table(sentence: str, advisers: Advisers) -> Iterator[tuple[Change, SingleEdit]]:
    tokens = tokenise(sentence, advisers.tokenisation)
    offsets = [0, *accumulate(len(unescape(token)) for token in tokens)]
    # Long sentences have more errors, and more edits that merely look like fixes.
    limit = max(_TABLE_EDITS, len(tokens))
    for edit in advisers.decoder.single_edits(tokens, limit, _TABLE_MARGIN):
        yield Change(offsets[edit.start], offsets[edit.end], detokenise(edit.replacement)), edit


def _hopeful(
    sentence: str, candidates: Iterable[Candidate], advisers: Advisers
) -> Iterator[Candidate]:
    """Spares the judge what both the tagger and the first language model are against."""

    def fluency(text: str) -> float:
        tokens = tokenise(text, advisers.tokenisation)
        return sum(advisers.decoder.language_models[0].token_scores(tokens))

    before = fluency(sentence)
    for each in candidates:
        least_gain = _LEAST_GAIN if each.from_tagger or each.from_table else 0.0
        if each.from_tagger >= _TAGGER_BELIEVES or fluency(each.result) - before >= least_gain:
            yield each


def _looks_fine(reading: Tagging, change: Change) -> bool:
    return bool(reading.faulty[max(change.start - 1, 0) : change.end + 1].max() < _UNREMARKABLE)


def _is_admissible(sentence: str, change: Change) -> bool:
    """Commas alone are a matter of taste."""
    both = sentence[change.start : change.end] + change.replacement
    return (
        change.start < len(sentence)
        and bool(both.strip("、") and _WORDS.fullmatch(both))
        and is_faithful(sentence, change)
    )
