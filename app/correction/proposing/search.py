"""The edits worth judging: from the networks, the proposers and the phrase table."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from app.correction.candidates import Candidate
from app.correction.proposing.guessing import guesses
from app.correction.readings import Readings, suspicion
from app.grammar.catalogue import KIND_OF_PROPOSER
from app.grammar.kinds.punctuation import leave_to_punctuate
from app.japanese.analysis import Analysis
from app.model.loading import LoadedModel
from app.neural.tagger import UNLISTED, Tagger, Tagging
from app.pacing import paced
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
_LEAST_FROM_ENCODER = 0.01
_MOST_FROM_ENCODER = 12
_WORTH_THE_ENCODER = 0.04


def search(
    model: LoadedModel, sentences: Sequence[Analysis], readings: Readings
) -> list[list[Candidate]]:
    texts = [each.text for each in sentences]
    readings.encode(texts)
    readings.tag(texts)
    return [_candidates(model, each, readings) for each in paced(sentences)]


def _candidates(model: LoadedModel, parsed: Analysis, readings: Readings) -> list[Candidate]:
    sentence = parsed.text
    faulty, reading = readings.faulty(sentence), readings.encoded.get(sentence)
    if reading and suspicion(faulty, Change(0, len(sentence), "")) < _WORTH_THE_ENCODER:
        return []
    by_result: dict[str, Candidate] = {}

    def candidate(change: Change) -> Candidate:
        result = change.apply(sentence)
        return by_result.setdefault(result, Candidate(difference(sentence, result), "search"))

    if model.tagger:
        for probability, change in _from_tagger(sentence, readings.tagged[sentence], model.tagger):
            candidate(change).from_tagger += probability
    if model.vocabulary and faulty is not None:
        proposers = model.manifest.parts["vocabulary"].uses
        suspicious = (faulty >= _SUSPICIOUS).tolist()
        for change, name in guesses(parsed, model.vocabulary, proposers, suspicious):
            guess = candidate(change)
            guess.proposer, guess.may_change = name, KIND_OF_PROPOSER[name].may_change
    if model.encoder and reading:
        edits = model.encoder.likely_edits(reading, _LEAST_FROM_ENCODER)
        for probability, change in edits[:_MOST_FROM_ENCODER]:
            offer = candidate(change)
            offer.from_encoder += probability
            # It reads enough of the sentence to tell whether something goes on.
            offer.may_change |= leave_to_punctuate(sentence, offer.change) | {"aspect"}
    room = _MOST_FROM_TABLE
    for change, edit in _from_table(sentence, model):
        if change.apply(sentence) not in by_result:
            if not room or (edit.gain < 0 and suspicion(faulty, change) < _UNREMARKABLE):
                continue
            room -= 1
        candidate(change).from_table = edit
    by_result.pop(sentence, None)
    if reading:
        by_result = {
            result: each
            for result, each in by_result.items()
            if each.from_encoder or suspicion(faulty, each.change) >= _WORTH_THE_ENCODER
        }
    hopeful = by_result.values() if faulty is None else _hopeful(sentence, by_result, model.fluency)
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
    """Spares the judge what both the networks and the first language model are against."""
    before = fluency.of(sentence)
    for result, each in paced(found.items()):
        least_gain = _LEAST_GAIN if each.from_tagger or each.from_table else 0.0
        is_believed = each.from_encoder or each.from_tagger >= _TAGGER_BELIEVES
        if is_believed or fluency.of(result) - before >= least_gain:
            yield each
