"""One pass of the encoder over some exercises."""

import time
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import nn

from app.smt.files import replacing
from app.training.encoder.batches import Batches, Exercise
from app.training.encoder.network import Network
from app.training.progress import Progress

_SENTENCES_A_STEP = 24
_RATE = 7e-4
# Biases and norms are pretrained, and have much to forget.
_VECTOR_RATE = 2e-4
_WARM_UP = 0.02
_SAMPLE = 200
_CHECKPOINT_SECONDS = 120


def fit(
    start: Path, exercises: Sequence[Exercise], out: Path, checkpoint: Path, progress: Progress
) -> None:
    """Trains the stored encoder `start` into `out`, going on from where an earlier try stopped."""
    torch.set_num_threads(1)
    torch.manual_seed(len(exercises))
    torch.set_flush_denormal(True)
    network = Network(start)
    spread = exercises[:: len(exercises) // _SAMPLE + 1]
    sample = Batches(network.description, spread, _SAMPLE)[0]
    network.train_at_8_bits(sample)
    learning = {name: each for name, each in network.named_parameters() if each.requires_grad}
    optimiser = _optimiser(learning)
    peaks = [group["lr"] for group in optimiser.param_groups]
    first_step, saved = 0, time.monotonic()
    if checkpoint.exists():
        first_step, weights, moments = torch.load(checkpoint)
        network.load_state_dict(weights, strict=False)
        optimiser.load_state_dict(moments)
    batches = Batches(network.description, exercises, _SENTENCES_A_STEP)
    for step in range(first_step + 1, len(batches) + 1):
        done = step / (len(batches) + 1)
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min(done / _WARM_UP, 1.0, 1.4 * (1 - done))
        loss = network.loss(batches[step - 1]) / _SENTENCES_A_STEP
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(learning.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if time.monotonic() - saved >= _CHECKPOINT_SECONDS:
            with replacing(checkpoint) as draft:
                torch.save((step, learning, optimiser.state_dict()), draft)
            saved = time.monotonic()
        progress("training the encoder", step, len(batches))
    network.save(out, sample)


def _optimiser(learning: dict[str, nn.Parameter]) -> torch.optim.Optimizer:
    slow = {name for name, each in learning.items() if each.ndim == 1 and "edits." not in name}
    groups = [
        {"params": [p for name, p in learning.items() if (name in slow) == is_slow], "lr": rate}
        for is_slow, rate in ((False, _RATE), (True, _VECTOR_RATE))
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.99), eps=1e-6, weight_decay=0.01, fused=True)
