"""A tiny XLM-RoBERTa with random weights, laid out as the hub's is."""

import json
from collections import Counter

import numpy as np
from safetensors.numpy import save_file

SIZE, LAYERS = 32, 2


def write_pretrained(folder, sentences):
    counts = Counter(s[at : at + n] for s in sentences for n in (1, 2) for at in range(len(s)))
    common = [text for text, count in counts.items() if count > 20 or len(text) == 1]
    names = ["<s>", "<pad>", "</s>", "<unk>", "▁the", "что", *common, "<mask>"]
    rng = np.random.default_rng(0)
    weights = {"lm_head.bias": np.zeros(len(names))}

    def dense(name, rows, columns):
        weights[f"{name}.weight"] = rng.normal(0, columns**-0.5, (rows, columns))
        weights[f"{name}.bias"] = rng.normal(0, 0.1, rows)

    def norm(name):
        weights[f"{name}.weight"], weights[f"{name}.bias"] = rng.normal([[1], [0]], 0.1, (2, SIZE))

    for name, rows in (("word", len(names)), ("position", 514), ("token_type", 1)):
        weights[f"roberta.embeddings.{name}_embeddings.weight"] = rng.normal(0, 0.3, (rows, SIZE))
    norm("roberta.embeddings.LayerNorm")
    dense("lm_head.dense", SIZE, SIZE)
    norm("lm_head.layer_norm")
    for layer in (f"roberta.encoder.layer.{number}" for number in range(LAYERS)):
        for name in ("self.query", "self.key", "self.value", "output.dense"):
            dense(f"{layer}.attention.{name}", SIZE, SIZE)
        dense(f"{layer}.intermediate.dense", 2 * SIZE, SIZE)
        dense(f"{layer}.output.dense", SIZE, 2 * SIZE)
        norm(f"{layer}.attention.output.LayerNorm")
        norm(f"{layer}.output.LayerNorm")
    folder.mkdir()
    save_file({k: v.astype(np.float32) for k, v in weights.items()}, folder / "model.safetensors")
    config = {"model_type": "xlm-roberta", "num_hidden_layers": LAYERS, "num_attention_heads": 2}
    (folder / "config.json").write_text(json.dumps(config))
    vocabulary = [[name, -5.0] for name in names]
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": vocabulary}}))
    return folder
