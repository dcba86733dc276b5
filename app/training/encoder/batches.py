"""Sentences as the tensors that the encoder learns from."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import torch

from app.neural.encoder_files import LONGEST_REMOVAL, MOST_PIECES, UNLISTED, Description
from app.neural.subwords import END, MASK, START, Subwords, places
from app.text.changes import Edited

IGNORED = -100
LONGEST_FILL = 6

_PIECES_A_GAP = 9
_FILL_LENGTHS = (14, 42, 23, 12, 5, 3, 1)  # how often a gap hides no piece, one, two and so on


Exercise = Edited | str
"""A sentence to tag, or a correct one in which to fill gaps."""


class Batch(NamedTuple):
    # One for each piece.
    pieces: torch.Tensor
    positions: torch.Tensor
    # One for each sentence.
    lengths: torch.Tensor
    # One for each character that is tagged.
    characters: torch.Tensor
    places: torch.Tensor
    in_piece: torch.Tensor
    in_sentence: torch.Tensor
    faulty: torch.Tensor
    # One for each edit.
    starts: torch.Tensor
    removed: torch.Tensor
    replacements: torch.Tensor
    # One for each gap.
    gaps: torch.Tensor
    fills: torch.Tensor


class Batches:
    """Batch `n` is always the same, so training can resume at any step."""

    def __init__(self, description: Description, exercises: Sequence[Exercise], size: int) -> None:
        self._subwords = Subwords(description.pieces)
        self._numbers = {text: n for n, text in enumerate(description.replacements) if n}
        self._exercises, self._size = exercises, size

    def __len__(self) -> int:
        return -(-len(self._exercises) // self._size)

    def __getitem__(self, step: int) -> Batch:
        rng = random.Random(step)
        columns: defaultdict[str, list[int]] = defaultdict(list)
        for number, exercise in enumerate(
            self._exercises[step * self._size : (step + 1) * self._size]
        ):
            if isinstance(exercise, str):
                self._add_gapped(columns, exercise, rng)
            else:
                self._add_tagged(columns, number, exercise)
        batch = Batch(*(torch.tensor(columns[name], dtype=torch.int64) for name in Batch._fields))
        return batch._replace(fills=batch.fills.reshape(-1, LONGEST_FILL + 1))

    def _add_tagged(self, columns: dict[str, list[int]], number: int, edited: Edited) -> None:
        ids, lengths = self._subwords.split(edited.text)
        if (first := _append(columns, ids)) is None:
            return
        offset, faulty = len(columns["characters"]), [0] * len(edited.text)
        columns["characters"] += self._subwords.characters(edited.text)
        columns["places"] += places(lengths)
        columns["in_piece"] += [
            first + n for n, length in enumerate(lengths) for _ in range(length)
        ]
        columns["in_sentence"] += [number] * len(edited.text)
        for start, end, replacement in edited.minimal():
            faulty[start : max(end, start + 1)] = [1] * max(end - start, 1)
            columns["starts"].append(offset + start)
            columns["removed"].append(min(end - start, LONGEST_REMOVAL + 1))
            columns["replacements"].append(self._numbers.get(replacement, UNLISTED))
        columns["faulty"] += faulty

    def _add_gapped(self, columns: dict[str, list[int]], sentence: str, rng: random.Random) -> None:
        ids = self._subwords.split(sentence).ids
        count = max(int(len(ids) / _PIECES_A_GAP + rng.random()), 1)
        shown: list[int] = []
        gaps: list[int] = []
        fills, done = [], 0
        for start in sorted(rng.sample(range(len(ids)), count)):
            if not gaps or start > done + 1:
                (length,) = rng.choices(range(LONGEST_FILL + 1), _FILL_LENGTHS)
                shown += [*ids[done:start], MASK]
                gaps.append(len(shown) - 1)
                fills.append([*ids[start : start + length], END])
                done = start + length
        if (first := _append(columns, shown + ids[done:])) is not None:
            columns["gaps"] += [first + gap for gap in gaps]
            columns["fills"] += chain(*(_padded(fill, LONGEST_FILL + 1) for fill in fills))


def _append(columns: dict[str, list[int]], ids: list[int]) -> int | None:
    """Returns where the first piece went, or None if one pass cannot read the sentence."""
    size = len(ids) + 2
    if size > MOST_PIECES:
        return None
    columns["pieces"] += [START, *ids, END]
    columns["positions"] += range(size)
    columns["lengths"].append(size)
    return len(columns["pieces"]) - size + 1


def _padded(fill: list[int], length: int) -> Iterable[int]:
    return fill + [IGNORED] * (length - len(fill))
