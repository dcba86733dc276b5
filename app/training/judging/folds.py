"""Splits the training data so that each part can be judged by models that never saw it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from app.corpus.examples import Example
from app.corpus.records import Pair
from app.japanese.morphology import analyse


class Fold(NamedTuple):
    """The models in `folder` learn from `seen`, and are tried on the rest."""

    folder: Path
    seen: list[Pair]
    unseen: dict[int, list[Example]]
    """By the weight of their pairs."""
    correct: list[Example]


def split(pairs: Sequence[Pair], correct: Sequence[str], count: int, scratch: Path) -> list[Fold]:
    numbers: dict[str, int] = {}
    references: dict[tuple[str, int], list[str]] = {}
    for source, target, *_, weight in pairs:
        numbers.setdefault(source, _topic(target) % count)
        references.setdefault((source, weight), []).append(target)
    folds = []
    for number in range(count):
        unseen: dict[int, list[Example]] = {}
        for (source, weight), targets in references.items():
            if numbers[source] == number:
                unseen.setdefault(weight, []).append(Example(source, tuple(targets)))
        answers = {pair.target for pair in pairs if numbers[pair.source] == number}
        seen = [pair for pair in pairs if pair.target not in answers]
        own = [Example(sentence, (sentence,)) for sentence in correct[number::count]]
        folder = scratch / f"fold-{number}"
        folder.mkdir(exist_ok=True)
        folds.append(Fold(folder, seen, unseen, own))
    return folds


def _topic(sentence: str) -> int:
    """Variants of a sentence share its nouns and verbs, and so stay in one fold."""
    words = analyse(sentence)
    content = {w.lemma for w in words if w.pos in {"名詞", "動詞", "形容詞", "形状詞"}}
    return crc32(" ".join(sorted(content)).encode())
