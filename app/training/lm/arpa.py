"""Writes ARPA files. Lines are joined from ready-made pieces: formatting each is far slower."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from app.training.lm.smoothing import Floats, NgramModel
from app.training.progress import Progress, silent

_LINES_AT_ONCE = 100_000
_LOWEST_LOG = -30


def write_arpa(model: NgramModel, path: Path, progress: Progress = silent) -> None:
    sizes = [len(order.last) for order in model.orders]
    first_words = _pieces([f"\t{word}" for word in model.vocabulary])
    later_words = _pieces([f" {word}" for word in model.vocabulary])
    heads = _pieces([f"-{number / 1000:.3f}" for number in range(-_LOWEST_LOG * 1000 + 1)])
    tails = _pieces([f"{number:03}" for number in range(1000)])

    def logarithms(values: Floats) -> list[NDArray[np.object_]]:
        millionths = np.rint(np.log10(values).clip(_LOWEST_LOG, 0) * -1e6).astype(np.int32)
        return [heads[millionths // 1000], tails[millionths % 1000]]

    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write("\\data\\\n")
        file.writelines(f"ngram {n}={size}\n" for n, size in enumerate(sizes, 1))
        for index, order in enumerate(model.orders):
            file.write(f"\n\\{index + 1}-grams:\n")
            for start in range(0, sizes[index], _LINES_AT_ONCE):
                progress("writing n-grams", sum(sizes[:index]) + start, sum(sizes))
                lines = np.arange(start, min(start + _LINES_AT_ONCE, sizes[index]), dtype=np.int32)
                rows = lines
                words: list[NDArray[np.object_]] = []
                for lower in model.orders[index:0:-1]:
                    words.insert(0, later_words[lower.last[rows]])
                    rows = lower.context[rows]
                words.insert(0, first_words[model.orders[0].last[rows]])
                columns = [*logarithms(order.probability[lines]), *words]
                if index + 1 < len(sizes):
                    columns += [
                        _pieces(["\t"]).repeat(len(lines)),
                        *logarithms(order.backoff[lines]),
                    ]
                columns.append(_pieces(["\n"]).repeat(len(lines)))
                file.write("".join(np.stack(columns, axis=1).ravel().tolist()))
        file.write("\n\\end\\\n")
    progress("writing n-grams", sum(sizes), sum(sizes))


def _pieces(texts: list[str]) -> NDArray[np.object_]:
    return np.array(texts, dtype=object)
