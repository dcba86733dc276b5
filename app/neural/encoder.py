"""The encoder: a masked language model that also tags edits."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from app.neural import encoder_graphs
from app.neural.encoder_files import LONGEST_REMOVAL, MOST_PIECES, UNLISTED, read_encoder
from app.neural.graph import Floats
from app.neural.subwords import END, MASK, START, Pieces, Subwords, places
from app.pacing import paced
from app.text.changes import Change

_BATCH_PIECES = 256
_BATCH_FILLS = 64
_REPLACEMENTS_A_SPAN = 6
_LAYERS_ABOVE_CONTEXT = 2


class Reading(NamedTuple):
    """What the encoder makes of one sentence, with a row for each character."""

    starts: Floats
    """The probability that an edit starts there."""
    faulty: Floats
    """The probability that it is in an edit or follows a gap."""
    removed: Floats
    """If an edit does start there, the probability of each number of characters removed."""
    states: Floats
    context: Floats
    """The states that lessons read. They say more of the meaning than the last layer's."""

    def span(self, change: Change) -> float:
        """The probability of an edit of just these characters."""
        length = min(change.end - change.start, LONGEST_REMOVAL + 1)
        return float(self.starts[change.start] * self.removed[change.start, length])


class Gap(NamedTuple):
    """Pieces on both sides of a place, and the rival ways to fill it."""

    before: list[int]
    after: list[int]
    fills: list[list[int]]


class Encoder:
    """Thread-safe."""

    def __init__(self, path: Path) -> None:
        (layers, heads, pieces, self._replacements), weights = read_encoder(path)
        self.subwords = Subwords(pieces)
        self._numbers = {text: number for number, text in enumerate(self._replacements) if number}
        self._pieces, self._scales = weights["pieces.weight"], weights["pieces.scales"]
        self._positions = weights["positions"]
        self._places, self._lengths = weights["edits.places"], weights["edits.lengths"]
        self._layers = [encoder_graphs.transformer_layer(weights, n, heads) for n in range(layers)]
        self._character_head = encoder_graphs.character_head(weights)
        self._replacement_head = encoder_graphs.replacement_head(weights)
        self._next_piece = encoder_graphs.next_piece(weights)
        self._after_piece = encoder_graphs.after_piece(weights)
        self._remembered: dict[tuple[int, ...], Floats] | None = None

    @contextmanager
    def remembering(self) -> Iterator[None]:
        """No pass is made twice meanwhile, so models that share the encoder compare cheaply."""
        self._remembered = {}
        try:
            yield
        finally:
            self._remembered = None

    def read(self, sentences: Sequence[str]) -> dict[str, Reading]:
        split = {sentence: self.subwords.split(sentence) for sentence in sentences}
        states = self._transform([pieces.ids for pieces in split.values()])
        return {
            sentence: self._reading(sentence, pieces, own)
            for (sentence, pieces), own in paced(zip(split.items(), states, strict=True))
        }

    def likely_edits(self, reading: Reading, least: float) -> list[tuple[float, Change]]:
        """With their probabilities, the likeliest first."""
        of_spans = reading.starts[:, None] * reading.removed[:, : LONGEST_REMOVAL + 1]
        spans = [
            Change(at, at + length, "") for at, length in np.argwhere(of_spans >= least).tolist()
        ]
        edits = []
        for span, odds in zip(spans, self._replacement_odds(reading, spans), strict=True):
            joint = odds * reading.span(span)
            likely = np.flatnonzero(joint >= least)
            for number in likely[np.argsort(-joint[likely])][:_REPLACEMENTS_A_SPAN].tolist():
                if number != UNLISTED and span.end <= len(reading.starts):
                    edits.append(
                        (
                            float(joint[number]),
                            span._replace(replacement=self._replacements[number]),
                        )
                    )
        return sorted(edits, reverse=True)

    def replacement_shares(
        self, reading: Reading, changes: Sequence[Change]
    ) -> list[tuple[float | None, float]]:
        """Given each change's span: the probability of its replacement, and of an unlisted one."""
        numbers = [self._numbers.get(change.replacement) for change in changes]
        return [
            (float(odds[number]) if number else None, float(odds[UNLISTED]))
            for number, odds in zip(numbers, self._replacement_odds(reading, changes), strict=True)
        ]

    def fill_scores(self, gaps: Sequence[Gap]) -> list[list[float]]:
        """The log probability of each fill. One pass serves all those of a gap."""
        passes = self._transform([[*gap.before, MASK, *gap.after] for gap in gaps])
        if not (fills := [[*fill, END] for gap in gaps for fill in gap.fills]):
            return []
        masks = [own[-1, len(gap.before)] for gap, own in zip(gaps, passes, strict=True)]
        states = np.repeat(masks, [len(gap.fills) for gap in gaps], axis=0)
        scores = np.zeros(len(fills))
        for step in range(max(map(len, fills))):
            going = [number for number, fill in enumerate(fills) if step < len(fill)]
            for some in paced(np.array_split(going, -(-len(going) // _BATCH_FILLS))):
                pieces = [fills[number][step] for number in some]
                scores[some] += self._next_piece(states[some])[0][range(len(some)), pieces]
                (states[some],) = self._after_piece(states[some], self._embed(pieces))
        ends = np.cumsum([len(gap.fills) for gap in gaps])
        return [each.tolist() for each in np.split(scores, ends[:-1])]

    def _transform(self, sentences: Sequence[list[int]]) -> list[Floats]:
        """For each sentence, its pieces' states in the layer of the context and in the last."""
        known = {} if self._remembered is None else self._remembered
        new = [ids for ids in dict.fromkeys(map(tuple, sentences)) if ids not in known]
        known.update(zip(new, self._pass(new), strict=True))
        return [known[tuple(ids)] for ids in sentences]

    def _pass(self, sentences: Sequence[Sequence[int]]) -> list[Floats]:
        """Sentences of one length share a batch, so none is padded."""
        by_length = defaultdict(list)
        for number, ids in enumerate(sentences):
            # Only ligatures that unfold into many letters make a sentence longer than a pass.
            for first in range(0, len(ids), MOST_PIECES - 2):
                part = [START, *ids[first : first + MOST_PIECES - 2], END]
                by_length[len(part)].append((number, first, part))
        results = [np.empty((2, len(ids), self._pieces.shape[1]), np.float32) for ids in sentences]
        for length, parts in by_length.items():
            for at in range(0, len(parts), _BATCH_PIECES // length):
                batch = parts[at : at + _BATCH_PIECES // length]
                states = self._embed([ids for *_, ids in batch]) + self._positions[:length]
                context = states
                for above, layer in enumerate(paced(self._layers), 1 - len(self._layers)):
                    (states,) = layer(states)
                    context = states if above == -_LAYERS_ABOVE_CONTEXT else context
                both = np.stack([context, states], axis=1)
                for (number, first, _), own in zip(batch, both, strict=True):
                    results[number][:, first : first + length - 2] = own[:, 1:-1]
        return results

    def _reading(self, sentence: str, pieces: Pieces, states: Floats) -> Reading:
        characters = self._embed(self.subwords.characters(sentence))
        context, last = (each.repeat(pieces.lengths, axis=0) for each in states)
        inputs = np.hstack([last, characters])
        states, detected, removed = self._character_head(
            inputs, self._places[places(pieces.lengths)]
        )
        return Reading(detected[:, 0], detected[:, 1], removed, states, context)

    def _replacement_odds(self, reading: Reading, changes: Sequence[Change]) -> Sequence[Floats]:
        if not changes:
            return []
        starts, ends = np.array([change[:2] for change in changes]).T
        lengths = np.minimum(ends - starts, LONGEST_REMOVAL + 1)
        lasts = np.minimum(starts + np.maximum(lengths - 1, 0), len(reading.states) - 1)
        spans = np.hstack([reading.states[starts], reading.states[lasts]])
        return list(self._replacement_head(spans, self._lengths[lengths])[0])

    def _embed(self, ids: Sequence[int] | Sequence[Sequence[int]]) -> Floats:
        rows = np.asarray(ids)
        return np.asarray(self._pieces[rows] * self._scales[rows, None], np.float32)
