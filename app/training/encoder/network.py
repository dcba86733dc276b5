"""One transformer with two heads: one tags edits, and one fills gaps.

`app.neural.encoder` computes the same from the saved weights.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from app.neural.encoder_files import (
    LONGEST_REMOVAL,
    MIXING_LAYERS,
    Weights,
    quantised,
    read_encoder,
    restored,
    write_encoder,
)
from app.neural.subwords import PLACES
from app.training.encoder.adapters import Adapted
from app.training.encoder.batches import IGNORED, LONGEST_FILL, Batch

_FAULTY_WEIGHT = 0.5
_FILL_WEIGHT = 0.3


class Layer(nn.Module):
    def __init__(self, size: int, wide: int, heads: int, *, learns: bool) -> None:
        super().__init__()
        self.heads = heads
        matrix = partial(Adapted, learns=learns)
        self.attend, self.attended = matrix(size, 3 * size), matrix(size, size)
        self.widen, self.narrow = matrix(size, wide), matrix(wide, size)
        self.attended_norm, self.norm = nn.LayerNorm(size), nn.LayerNorm(size)
        if not learns:
            self.requires_grad_(False)

    def forward(self, states: Tensor, lengths: list[int]) -> Tensor:
        mixed = torch.cat([self._mixed(each) for each in self.attend(states).split(lengths)])
        states = self.attended_norm(states + self.attended(mixed))
        result: Tensor = self.norm(states + self.narrow(functional.gelu(self.widen(states))))
        return result

    def _mixed(self, sentence: Tensor) -> Tensor:
        query, key, value = (
            sentence.reshape(1, len(sentence), 3, self.heads, -1).transpose(1, 3).unbind(2)
        )
        mixed = functional.scaled_dot_product_attention(query, key, value)
        return mixed[0].transpose(0, 1).flatten(1)


class Mixer(nn.Module):
    """Shows each character its neighbours."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.widen, self.narrow = nn.Linear(3 * size, size), nn.Linear(size, size)
        self.norm = nn.LayerNorm(size)

    def forward(self, states: Tensor, sentence: Tensor) -> Tensor:
        around = [
            states.roll(by, 0) * (sentence.roll(by) == sentence)[:, None] for by in (1, 0, -1)
        ]
        change = self.narrow(functional.gelu(self.widen(torch.cat(around, -1))))
        result: Tensor = self.norm(states + change)
        return result


class EditHead(nn.Module):
    """For each character: whether an edit starts there, how much it removes, and what it puts."""

    def __init__(self, encoder_size: int, replacements: int) -> None:
        super().__init__()
        size = encoder_size // 2
        self.read = nn.Linear(2 * encoder_size, size)
        self.places = nn.Parameter(0.1 * torch.randn(PLACES, size))
        self.mixers = nn.ModuleList(Mixer(size) for _ in range(MIXING_LAYERS))
        self.detect = nn.Linear(size, 2)
        nn.init.constant_(self.detect.bias, -3.5)
        self.removed = nn.Linear(size, LONGEST_REMOVAL + 2)
        self.lengths = nn.Parameter(0.1 * torch.randn(LONGEST_REMOVAL + 2, 2 * size))
        self.span = nn.Linear(2 * size, 2 * size)
        self.summary = nn.Linear(2 * size, size)
        self.replacement = nn.Linear(size, replacements)

    def forward(self, pieces: Tensor, characters: Tensor, batch: Batch) -> Tensor:
        states: Tensor = self.read(torch.cat([pieces, characters], -1))
        states = states + functional.embedding(batch.places, self.places)
        for mixer in self.mixers:
            states = mixer(states, batch.in_sentence)
        return states

    def replacements(self, states: Tensor, starts: Tensor, removed: Tensor) -> Tensor:
        last = (starts + (removed - 1).clamp(min=0)).clamp(max=len(states) - 1)
        span = self.span(torch.cat([states[starts], states[last]], -1))
        span = functional.gelu(span + functional.embedding(removed, self.lengths))
        logits: Tensor = self.replacement(self.summary(span))
        return logits


class Filler(nn.Module):
    """Spells out what one mask hides, piece by piece, through the pretrained output layer."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.dense, self.norm = Adapted(size, size), nn.LayerNorm(size)
        self.widen, self.narrow = nn.Linear(2 * size, 2 * size), nn.Linear(2 * size, size)
        nn.init.zeros_(self.narrow.weight)

    def advance(self, states: Tensor, piece: Tensor) -> Tensor:
        change: Tensor = self.narrow(functional.gelu(self.widen(torch.cat([states, piece], -1))))
        return states + change


class Network(nn.Module):
    def __init__(self, path: Path) -> None:
        """What the stored encoder lacks, as a pretrained one lacks the heads, starts at random."""
        super().__init__()
        self.description, stored = read_encoder(path)
        layers, heads, pieces, replacements = self.description
        wide, size = stored["layers.0.widen.weight"].shape
        # Not `Adapted`: the gradient of a softmax is mostly tiny numbers, which 8 bits would lose.
        self.pieces = nn.Linear(size, len(pieces))
        self.pieces.weight.requires_grad = False
        self.positions = nn.Parameter(torch.zeros(stored["positions"].shape), requires_grad=False)
        self.norm = nn.LayerNorm(size).requires_grad_(False)
        # No gradient need pass through the lowest third.
        self.layers = nn.ModuleList(
            Layer(size, wide, heads, learns=number >= layers // 3) for number in range(layers)
        )
        self.edits, self.filler = EditHead(size, len(replacements)), Filler(size)
        for name in [name.removesuffix(".scales") for name in stored if name.endswith(".scales")]:
            stored[f"{name}.weight"] = restored(name, stored)
        self.load_state_dict({k: torch.tensor(v) for k, v in stored.items()}, strict=False)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The states of the tagged characters, and of the gaps."""
        positions = functional.embedding(batch.positions, self.positions)
        states = self.norm(self._embed(batch.pieces) + positions)
        for layer in self.layers:
            states = layer(states, batch.lengths.tolist())
        in_pieces = states.index_select(0, batch.in_piece)
        return self.edits(in_pieces, self._embed(batch.characters), batch), states[batch.gaps]

    def loss(self, batch: Batch) -> Tensor:
        characters, gaps = self(batch)
        wanted = torch.stack([torch.zeros_like(batch.faulty), batch.faulty], -1).float()
        wanted[:, 0].index_fill_(0, batch.starts, 1.0)
        where = functional.binary_cross_entropy_with_logits(
            self.edits.detect(characters).float(), wanted, reduction="none"
        ).sum(0)
        removed = self.edits.removed(characters[batch.starts])
        replacements = self.edits.replacements(characters, batch.starts, batch.removed)
        return (
            where[0]
            + _FAULTY_WEIGHT * where[1]
            + _surprise(removed, batch.removed)
            + _surprise(replacements, batch.replacements)
            + _FILL_WEIGHT * _surprise(*self.fill_logits(gaps, batch.fills))
        )

    def fill_logits(self, gaps: Tensor, fills: Tensor) -> tuple[Tensor, Tensor]:
        """For the first pieces of all fills, then the second and so on; and those pieces."""
        steps, wanted = [gaps], [fills[:, 0]]
        for step in range(1, LONGEST_FILL + 1):
            going = fills[:, step] != IGNORED
            fills = fills[going]
            steps.append(self.filler.advance(steps[-1][going], self._embed(fills[:, step - 1])))
            wanted.append(fills[:, step])
        states = self.filler.norm(functional.gelu(self.filler.dense(torch.cat(steps))))
        return self.pieces(states), torch.cat(wanted)

    def train_at_8_bits(self, sample: Batch) -> None:
        """`sample` shows how large the inputs of each matrix get."""
        ranges = self._input_ranges(sample)
        for name, matrix in self._matrices().items():
            if isinstance(matrix, Adapted):
                matrix.use_8_bits(ranges.get(name))
        self.train()

    @torch.no_grad()
    def save(self, path: Path, sample: Batch) -> None:
        ranges = self._input_ranges(sample)
        weights: Weights = {
            name: each.numpy()
            for name, each in self.state_dict().items()
            if not name.endswith((".down", ".up"))
        }
        # Rows of `pieces` are looked up too, and so stay as they are.
        ranges.pop("pieces", None)
        for name, matrix in self._matrices().items():
            whole = matrix.merged() if isinstance(matrix, Adapted) else matrix.weight
            weights |= quantised(name, whole.numpy(), ranges.get(name))
        write_encoder(path, self.description, weights)

    def _matrices(self) -> dict[str, nn.Linear | Adapted]:
        modules = self.named_modules()
        return {name: each for name, each in modules if isinstance(each, nn.Linear | Adapted)}

    def _input_ranges(self, sample: Batch) -> Weights:
        ranges: Weights = {}

        def recorder(name: str) -> Callable[[nn.Module, tuple[Tensor]], None]:
            def record(module: nn.Module, inputs: tuple[Tensor]) -> None:
                if inputs[0].numel():
                    ranges[name] = inputs[0].abs().amax(0).numpy()

            return record

        matrices = self._matrices().items()
        hooks = [each.register_forward_pre_hook(recorder(name)) for name, each in matrices]
        with torch.no_grad():
            self.eval().loss(sample)
        for hook in hooks:
            hook.remove()
        return ranges

    def _embed(self, pieces: Tensor) -> Tensor:
        return functional.embedding(pieces, self.pieces.weight)


def _surprise(logits: Tensor, wanted: Tensor) -> Tensor:
    return functional.cross_entropy(logits, wanted, reduction="sum")
