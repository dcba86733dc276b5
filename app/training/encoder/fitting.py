"""One pass of the encoder over some exercises, on a GPU if there is one."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import nn

from app.training.encoder.batches import Batches, Exercise
from app.training.encoder.network import Network
from app.training.hardware import DEVICE, half_precision
from app.training.progress import Progress

_WARM_UP = 0.04
_HEAD_SPEED_UP = 5
_CHECKPOINT_SECONDS = 600


class Pace(NamedTuple):
    name: str
    sentences_a_step: int
    rate: float
    dropout: float


def fit(
    start: Path, exercises: Sequence[Exercise], pace: Pace, out: Path, progress: Progress
) -> None:
    """Trains the stored encoder `start` into `out`, going on from where an earlier try stopped."""
    if out.exists():
        return
    torch.manual_seed(len(exercises))
    network = Network(start).to(DEVICE)
    for module in network.modules():
        if isinstance(module, nn.Dropout):
            module.p = pace.dropout
    optimiser = _optimiser(network, pace.rate)
    peaks = [group["lr"] for group in optimiser.param_groups]
    checkpoint, first_step, saved = out.parent.with_suffix(".checkpoint"), 0, time.monotonic()
    if checkpoint.exists():
        first_step, weights, moments = torch.load(checkpoint, DEVICE)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    batches = Batches(network.description, exercises, pace.sentences_a_step)
    for step, batch in enumerate(batches.loaded(first_step), first_step + 1):
        done = step / (len(batches) + 1)
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min(done / _WARM_UP, 1.0, 1.4 * (1 - done))
        with half_precision():
            loss = network.loss(batch) / pace.sentences_a_step
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if time.monotonic() - saved >= _CHECKPOINT_SECONDS:
            draft, saved = checkpoint.with_suffix(".draft"), time.monotonic()
            torch.save((step, network.state_dict(), optimiser.state_dict()), draft)
            draft.replace(checkpoint)
        progress(pace.name, step, len(batches))
    network.save(out, batches[0].to(DEVICE))
    checkpoint.unlink(missing_ok=True)


def _optimiser(network: Network, rate: float) -> torch.optim.Optimizer:
    """The heads have everything to learn, and the transformer much to forget."""
    new = ("edits.", "filler.widen.", "filler.narrow.")
    named = list(network.named_parameters())
    groups = [
        {"params": [p for name, p in named if name.startswith(new) == is_new], "lr": rate * speed}
        for is_new, speed in ((False, 1), (True, _HEAD_SPEED_UP))
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, weight_decay=0.01, fused=True)
