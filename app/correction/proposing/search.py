"""The edits worth judging: from the tagger, the proposers and the phrase table."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from app.correction.candidates import Candidate
from app.correction.proposing.guessing import guesses
from app.grammar.catalogue import KIND_OF_PROPOSER
from app.japanese.analysis import Analysis
from app.model.loading import LoadedModel
from app.neural.tagger import UNLISTED, Tagger, Tagging
from app.smt.decoder import SingleEdit
from app.smt.fluency import Fluency
from app.smt.tokenisers import detokenise
from app.text.changes import Change, difference
from app.text.escaping import unescape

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


def search(
    model: LoadedModel, sentences: Sequence[Analysis], taggings: dict[str, Tagging]
) -> list[list[Candidate]]:
    """`taggings` gains those of the sentences that it lacks."""
    if model.tagger:
        taggings |= model.tagger.tag([each.text for each in sentences if each.text not in taggings])
    return [_candidates(model, each, taggings.get(each.text)) for each in sentences]


def _candidates(model: LoadedModel, parsed: Analysis, tagging: Tagging | None) -> list[Candidate]:
    sentence = parsed.text
    by_result: dict[str, Candidate] = {}

    def candidate(change: Change) -> Candidate:
        result = change.apply(sentence)
        return by_result.setdefault(result, Candidate(difference(sentence, result), "search"))

    if tagging and model.tagger:
        for probability, change in _from_tagger(sentence, tagging, model.tagger):
            candidate(change).from_tagger += probability
        if model.vocabulary:
            proposers = model.manifest.parts["vocabulary"].uses
            suspicious = (tagging.faulty >= _SUSPICIOUS).tolist()
            for change, name in guesses(parsed, model.vocabulary, proposers, suspicious):
                guess = candidate(change)
                guess.proposer, guess.may_change = name, KIND_OF_PROPOSER[name].may_change
    room = _MOST_FROM_TABLE
    for change, edit in _from_table(sentence, model):
        if change.apply(sentence) not in by_result:
            if not room or (edit.gain < 0 and tagging and _looks_fine(tagging, change)):
                continue
            room -= 1
        candidate(change).from_table = edit
    hopeful = _hopeful(sentence, by_result, model.fluency) if tagging else by_result.values()
    return [each for each in hopeful if each.change.start < len(sentence)]


def _from_tagger(sentence: str, tagging: Tagging, tagger: Tagger) -> list[tuple[float, Change]]:
    scored = []
    for start, labels in tagging.labels.items():
        joint = labels * tagging.starts[start]
        likely = np.flatnonzero(joint >= _LEAST_LABEL)
        for label in likely[np.argsort(-joint[likely])][:_LABELS_A_PLACE].tolist():
            removed, replacement = tagger.labels[label]
            if label != UNLISTED and start + removed <= len(sentence):
                scored.append((float(joint[label]), Change(start, start + removed, replacement)))
    return sorted(scored, reverse=True)[:_MOST_FROM_TAGGER]


def _from_table(sentence: str, model: LoadedModel) -> Iterator[tuple[Change, SingleEdit]]:
    tokens = model.tokens(sentence)
    offsets = [0, *accumulate(len(unescape(token)) for token in tokens)]
    # Long sentences have more errors, and more edits that merely look like fixes.
    limit = max(_TABLE_EDITS, len(tokens))
    for edit in model.decoder.single_edits(tokens, limit, _TABLE_MARGIN):
        yield Change(offsets[edit.start], offsets[edit.end], detokenise(edit.replacement)), edit


def _hopeful(sentence: str, found: dict[str, Candidate], fluency: Fluency) -> Iterator[Candidate]:
    """Spares the judge what both the tagger and the first language model are against."""
    before = fluency.of(sentence)
    for result, each in found.items():
        least_gain = _LEAST_GAIN if each.from_tagger or each.from_table else 0.0
        if each.from_tagger >= _TAGGER_BELIEVES or fluency.of(result) - before >= least_gain:
            yield each


def _looks_fine(tagging: Tagging, change: Change) -> bool:
    return bool(tagging.faulty[max(change.start - 1, 0) : change.end + 1].max() < _UNREMARKABLE)
