"""The network and its optimisers."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional

from app.neural.encoding import ROWS
from app.neural.tagger import Label
from app.training.precision import has_bfloat16
from app.training.progress import Progress, silent
from app.training.tagger.muon import Muon
from app.training.tagger.tagged import NO_EDIT, Tagged

_EMBEDDING_SIZE = 64
_LAYERS = 2
_BATCH_CHARACTERS = 3000
_WARM_UP = 0.02


class Network(nn.Module):
    def __init__(self, labels: Sequence[Label], size: int) -> None:
        super().__init__()
        self.labels = list(labels)
        self.embeddings = nn.Embedding(ROWS, _EMBEDDING_SIZE, sparse=True)
        nn.init.normal_(self.embeddings.weight, std=0.05)
        self.lstm = nn.LSTM(2 * _EMBEDDING_SIZE, size, _LAYERS, bidirectional=True)
        self.detect = nn.Linear(2 * size, 2)
        nn.init.constant_(self.detect.bias, -3.0)
        self.summarise = nn.Linear(2 * size, size)
        self.label = nn.Linear(size, len(labels))

    def loss(self, data: Tagged, batch: NDArray[np.int64], dropout: float) -> torch.Tensor:
        # Looking each row up once keeps the sparse gradient small.
        rows, places = np.unique(data.rows[batch], return_inverse=True)
        vectors = functional.embedding(
            torch.from_numpy(places), self.embeddings(torch.from_numpy(rows))
        )
        inputs = functional.dropout((vectors[:, :, 0::2] + vectors[:, :, 1::2]).flatten(2), dropout)
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16()):
            states = self.lstm(inputs)[0]
        states = states.float()
        labels = torch.from_numpy(data.labels[batch]).long()
        starts = labels != NO_EDIT
        wanted = torch.stack([starts, torch.from_numpy(data.faulty[batch])], dim=-1).float()
        where = functional.binary_cross_entropy_with_logits(
            self.detect(states), wanted, torch.tensor([1.0, 0.5]), reduction="sum"
        )
        logits = self.label(functional.relu(self.summarise(states[starts])))
        what = functional.cross_entropy(logits, labels[starts], reduction="sum")
        return (where + what) / _BATCH_CHARACTERS

    def save(self, path: Path) -> None:
        """The arrays that `Tagger` reads: 8-bit embeddings and 16-bit matrices."""
        weights = {name: tensor.numpy() for name, tensor in self.state_dict().items()}
        embeddings = weights.pop("embeddings.weight")
        # No finer than this, which compresses well and is far below the noise of training.
        scales = np.maximum(np.abs(embeddings).max(axis=1) / 127, 0.02).astype(np.float16)
        removed, inserted = zip(*self.labels, strict=True)
        arrays: dict[str, Any] = {name: each.astype(np.float16) for name, each in weights.items()}
        np.savez_compressed(
            path,
            embeddings=np.rint(embeddings / scales[:, None]).clip(-127, 127).astype(np.int8),
            embedding_scales=scales,
            layers=_LAYERS,
            removed=removed,
            inserted=inserted,
            **arrays,
        )

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as file:
            stored = dict(file)
        labels = zip(stored["removed"].tolist(), stored["inserted"].tolist(), strict=True)
        network = cls(list(labels), len(stored["summarise.bias"]))
        scales = stored["embedding_scales"][:, None].astype(np.float32)
        stored["embeddings.weight"] = stored["embeddings"] * scales
        network.load_state_dict({name: torch.tensor(stored[name]) for name in network.state_dict()})
        return network


def fit(
    network: Network,
    parts: Iterable[Tagged],
    sentences: int,
    *,
    rate: float,
    dropout: float,
    seed: int,
    progress: Progress = silent,
) -> None:
    """One pass over the parts, which hold `sentences` in all."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    optimisers = _optimisers(network, rate)
    groups = [(group, group["lr"]) for each in optimisers for group in each.param_groups]
    dense = [p for p in network.parameters() if p is not network.embeddings.weight]
    seen = 0
    for part in parts:
        for batch in part.batches(_BATCH_CHARACTERS, rng):
            seen += batch.shape[1]
            done = min(seen / sentences, 1.0)
            # Odd lengths make small batches, whose noisy steps must count for less.
            fullness = min(batch.size / _BATCH_CHARACTERS, 1.0)
            for group, peak in groups:
                group["lr"] = peak * fullness * min(done / _WARM_UP, 1.0, 1.5 * (1.01 - done))
            network.zero_grad()
            loss = network.loss(part, batch, dropout)
            loss.backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_(dense, 1.0)
            for optimiser in optimisers:
                optimiser.step()
            progress("training the tagger", seen, sentences)


def _optimisers(network: Network, rate: float) -> list[torch.optim.Optimizer]:
    matrices = [p for p in network.lstm.parameters() if p.ndim == 2] + [network.summarise.weight]
    taken = {id(p) for p in [*matrices, network.embeddings.weight]}
    others = [p for p in network.parameters() if id(p) not in taken]
    return [
        # Muon needs far fewer sentences than Adam here, and sentences are what the time goes on.
        Muon(matrices, rate, torch.bfloat16 if has_bfloat16() else torch.float32),
        torch.optim.AdamW(others, rate, betas=(0.9, 0.98), fused=True),
        torch.optim.SparseAdam([network.embeddings.weight], 4 * rate),
    ]
