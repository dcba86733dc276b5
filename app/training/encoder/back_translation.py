"""Errors in native text, made by an encoder that has learnt real corrections backwards."""

from collections.abc import Sequence
from pathlib import Path

import torch

from app.neural.encoder_files import LONGEST_REMOVAL, UNLISTED
from app.text.changes import Change
from app.training.encoder.batches import Batches, Slipped
from app.training.encoder.network import Network
from app.training.hardware import DEVICE, half_precision
from app.training.progress import Progress

_SENTENCES_A_STEP = 2000
# Native sentences are shorter than learners', and would mostly stay correct.
_MORE_ERRORS = 1.3
# What the network hardly expects is noise, and like no learner's error.
_LEAST_PROBABILITY = 0.01


@torch.no_grad()
def with_errors(backwards: Path, sentences: Sequence[str], progress: Progress) -> list[Slipped]:
    network = Network(backwards).to(DEVICE).eval()
    texts, head = network.description.replacements, network.edits
    slips: list[list[Change]] = [[] for _ in sentences]
    slipped = list(map(Slipped, sentences, slips))
    batches = Batches(network.description, slipped, _SENTENCES_A_STEP)
    for step, batch in enumerate(batches.loaded()):
        with half_precision():
            states, _ = network(batch)
            chance = _MORE_ERRORS * head.detect(states)[:, 0].float().sigmoid()
            starts = (torch.rand_like(chance) < chance).nonzero()[:, 0]
            removed = _drawn(head.removed(states[starts]))
            replacements = _drawn(head.replacements(states, starts, removed))
        owners = batch.in_sentence[starts]
        within = starts - torch.searchsorted(batch.in_sentence, owners)
        found = torch.stack([owners + step * _SENTENCES_A_STEP, within, removed, replacements])
        usable = (replacements != UNLISTED) & (removed <= LONGEST_REMOVAL)
        for number, start, length, replacement in found.T[usable].tolist():
            sentence, earlier, end = sentences[number], slips[number], start + length
            is_apart = not earlier or earlier[-1].end < start
            if is_apart and end < len(sentence) and sentence[start:end] != texts[replacement]:
                earlier.append(Change(start, end, texts[replacement]))
        progress("making errors with the encoder", step + 1, len(batches))
    return slipped


def _drawn(logits: torch.Tensor) -> torch.Tensor:
    odds = logits.float().softmax(-1)
    least = odds.amax(-1, keepdim=True).clamp(max=_LEAST_PROBABILITY)
    return torch.multinomial(odds * (odds >= least), 1)[:, 0]
