"""From sentences to a KenLM file."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from app.smt.language_model import write_binary
from app.training.lm.arpa import write_arpa
from app.training.lm.counting import count_ngrams
from app.training.lm.smoothing import NgramModel, smooth
from app.training.progress import Progress, silent


def build_language_model(
    sentences: Iterable[Sequence[str]],
    path: Path,
    *,
    order: int,
    prune: Sequence[int] = (),
    progress: Progress = silent,
) -> list[int]:
    """Writes a quantised trie, and returns its number of n-grams of each order."""
    model = estimate(sentences, order=order, prune=prune, progress=progress)
    write_model(model, path, progress)
    return [len(ngrams.last) for ngrams in model.orders]


def estimate(
    sentences: Iterable[Sequence[str]],
    *,
    order: int,
    prune: Sequence[int] = (),
    progress: Progress = silent,
) -> NgramModel:
    return smooth(count_ngrams(sentences, order, progress), prune)


def pruning_for(tokens: int) -> tuple[int, ...]:
    """Keeps all of a small text, and only what recurs in a large one."""
    return () if tokens < 1_000_000 else (0, 0, 1) if tokens < 50_000_000 else (0, 0, 1, 2)


def write_model(model: NgramModel, path: Path, progress: Progress = silent) -> None:
    # Beside the result, because the system's temporary folder is often small or held in memory.
    with TemporaryDirectory(dir=path.parent) as folder:
        arpa = Path(folder) / "lm.arpa"
        write_arpa(model, arpa, progress)
        write_binary(arpa, path)
