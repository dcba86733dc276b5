"""Character GLEU: BLEU, less the n-grams that the output should have changed and kept.

The authors' script averages over random draws of one reference a sentence. Here the counts are
averaged over the references, which needs no chance and is the same for a single reference.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from app.evaluation import bleu
from app.evaluation.counts import Floats

ORDER = 4

# The counts are laid out as BLEU's, and combine in the same way.
score = bleu.score


def statistics(source: str, output: str, references: Sequence[str]) -> Floats:
    rows = [_against(source, output, reference) for reference in references]
    return np.asarray(np.mean(rows, axis=0))


def _against(source: str, output: str, reference: str) -> list[int]:
    rewards, sizes = [], []
    for order in range(1, ORDER + 1):
        given, made, wanted = (_ngrams(text, order) for text in (source, output, reference))
        kept_wrongly = sum(count for ngram, count in (made & given).items() if ngram not in wanted)
        rewards.append(max(0, (made & wanted).total() - kept_wrongly))
        sizes.append(made.total())
    return [len(output), len(reference), *rewards, *sizes]


def _ngrams(text: str, order: int) -> Counter[str]:
    return Counter(text[start : start + order] for start in range(len(text) - order + 1))
