"""Takes a pretrained XLM-RoBERTa, and keeps only the vocabulary that Japanese needs."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

from app.errors import InputError
from app.neural.encoder_files import MOST_PIECES, Description, Weights, write_encoder
from app.neural.subwords import SPECIAL, Subwords
from app.text.script import HIRAGANA, JAPANESE, KATAKANA

_FILES = ["config.json", "tokenizer.json", "model.safetensors"]
_SURELY_JAPANESE = re.compile(f"(?=.*[{HIRAGANA}{KATAKANA}])[{JAPANESE}、。!?]+|[!-~]")
_WORD_START = "▁"
_FIRST_POSITION = 2
_LAYER_MATRICES = {
    "attended": "attention.output.dense",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
}
_LAYER_NORMS = {"attended_norm": "attention.output.LayerNorm", "norm": "output.LayerNorm"}


def cut_pretrained(source: str, text: Iterable[str], replacements: list[str], out: Path) -> None:
    """`source` is a folder, or a name on the Hugging Face hub."""
    folder = _folder(source)
    config = json.loads((folder / "config.json").read_bytes())
    if config.get("model_type") != "xlm-roberta":
        raise InputError(f"{source} is no XLM-RoBERTa model")
    pieces = list(
        map(tuple, json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"])
    )
    kept = _needed(pieces, text)
    layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
    description = Description(layers, heads, [pieces[row] for row in kept], replacements)
    write_encoder(out, description, _renamed(load_file(folder / "model.safetensors"), layers, kept))


def _folder(source: str) -> Path:
    try:
        folder = Path(
            source if Path(source).is_dir() else snapshot_download(source, allow_patterns=_FILES)
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"{source} is no folder, and cannot be had from the hub: {error}"
        ) from error
    if lacking := [name for name in _FILES if not (folder / name).is_file()]:
        raise InputError(f"the pretrained model {source} lacks {', '.join(lacking)}")
    return folder


def _needed(pieces: list[tuple[str, float]], text: Iterable[str]) -> list[int]:
    """The rows of the pieces that the text uses, and of all that are Japanese by their kana."""
    names = [name for name, _ in pieces]
    rows = list(map(names.index, SPECIAL))
    # Folded text has no spaces.
    rows += [row for row, name in enumerate(names) if _WORD_START not in name and name[0] != "<"]
    subwords = Subwords([pieces[row] for row in rows])
    uses: Counter[int] = Counter()
    for sentence in text:
        uses.update(subwords.split(sentence).ids + subwords.characters(sentence))
    return [
        row
        for id_, row in enumerate(rows)
        if id_ < len(SPECIAL) or uses[id_] > 1 or _SURELY_JAPANESE.fullmatch(names[row])
    ]


def _renamed(theirs: Weights, layers: int, kept: list[int]) -> Weights:
    def copied(name: str, source: str) -> Weights:
        return {f"{name}.{kind}": theirs[f"{source}.{kind}"] for kind in ("weight", "bias")}

    def table(name: str) -> np.ndarray:
        return theirs[f"roberta.embeddings.{name}_embeddings.weight"]

    weights = {
        "pieces.weight": table("word")[kept],
        "pieces.bias": theirs["lm_head.bias"][kept],
        "positions": table("position")[_FIRST_POSITION:][:MOST_PIECES] + table("token_type"),
    }
    weights |= copied("norm", "roberta.embeddings.LayerNorm")
    weights |= copied("filler.dense", "lm_head.dense") | copied("filler.norm", "lm_head.layer_norm")
    for layer in range(layers):
        prefix = f"roberta.encoder.layer.{layer}"
        for kind in ("weight", "bias"):
            parts = [f"{prefix}.attention.self.{name}.{kind}" for name in ("query", "key", "value")]
            theirs[f"{prefix}.attend.{kind}"] = np.concatenate([theirs[name] for name in parts])
        for name, source in ({"attend": "attend"} | _LAYER_MATRICES | _LAYER_NORMS).items():
            weights |= copied(f"layers.{layer}.{name}", f"{prefix}.{source}")
    return weights
