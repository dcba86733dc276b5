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
    order: int,
    prune: Sequence[int],
    progress: Progress,
) -> None:
    write_model(smooth(count_ngrams(sentences, order, progress), prune), path, progress)


def pruning_for(tokens: int) -> tuple[int, ...]:
    """Keeps all of a small text, and only what recurs in a large one."""
    return () if tokens < 1_000_000 else (0, 0, 1) if tokens < 50_000_000 else (0, 0, 1, 2)


def write_model(model: NgramModel, path: Path, progress: Progress = silent) -> None:
    """As a quantised trie."""
    # Beside the result, because the system's temporary folder is often small or held in memory.
    with TemporaryDirectory(dir=path.parent) as folder:
        arpa = Path(folder) / "lm.arpa"
        write_arpa(model, arpa, progress)
        write_binary(arpa, path)
