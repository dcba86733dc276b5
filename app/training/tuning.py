"""Tunes a decoder's weights: decode, add to the n-best lists, optimise, and again."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from app.corpus.examples import Example
from app.evaluation import bleu, edits
from app.smt.config import MosesConfig
from app.smt.decoder import Decoder
from app.smt.tokenisers import Tokenisation, detokenise, tokenise
from app.training.mert import Candidates, Floats, Score, optimise
from app.training.progress import Progress, silent
from app.training.recipe import TuningRecipe
from app.training.settings import Metric

_BLEU_ORDER = 5
_SCALES = np.geomspace(0.5, 50, 41)


class Tuned(NamedTuple):
    config: MosesConfig
    score: float


class _NBest:
    """All the corrections that the decoder has offered for one sentence."""

    def __init__(self, example: Example, metric: Metric) -> None:
        self.example = example
        self.metric = metric
        self.candidates: dict[tuple[str, tuple[float, ...]], None] = {}
        self._statistics: dict[str, Sequence[int]] = {}

    def statistics(self, text: str) -> Sequence[int]:
        if text not in self._statistics:
            source, references = self.example
            self._statistics[text] = (
                bleu.statistics(text, references, order=_BLEU_ORDER)
                if self.metric == "bleu"
                else edits.statistics(source, text, references)
            )
        return self._statistics[text]


def tune(
    config: MosesConfig,
    examples: Sequence[Example],
    tokenisation: Tokenisation,
    settings: TuningRecipe,
    seed: int = 0,
    progress: Progress = silent,
) -> Tuned:
    """The weights whose own output scored best on the folded examples, and that score."""
    decoder = Decoder(config)
    score: Score = bleu.score if settings.metric == "bleu" else edits.f05
    generator = np.random.default_rng(seed)
    tunable = np.array(config.tunable)
    weights = np.array(config.weights)
    sources = [tokenise(example.source, tokenisation) for example in examples]
    lists = [_NBest(example, settings.metric) for example in examples]
    total = (settings.iterations + 1) * len(lists)
    tried: list[tuple[float, Floats]] = []
    for iteration in range(settings.iterations + 1):
        decoder = decoder.with_config(config.with_weights(weights.tolist()))
        known = sum(len(n_best.candidates) for n_best in lists)
        outputs = []
        for index, (tokens, n_best) in enumerate(zip(sources, lists, strict=True)):
            if index % 100 == 0:
                progress("tuning", iteration * len(lists) + index, total)
            offered = [
                (detokenise(t.tokens), tuple(round(value, 4) for value in t.features))
                for t in decoder.n_best(tokens, settings.n_best)
            ]
            n_best.candidates.update(dict.fromkeys(offered))
            outputs.append(n_best.statistics(offered[0][0]))
        tried.append((float(score(np.sum(outputs, axis=0))), weights.copy()))
        if iteration == settings.iterations or known == sum(len(n.candidates) for n in lists):
            break
        candidates = Candidates(
            [np.array([features for _, features in n.candidates])[:, tunable] for n in lists],
            [np.array([n.statistics(text) for text, _ in n.candidates], float) for n in lists],
        )
        weights[tunable] = optimise(candidates, score, weights[tunable], generator)
        weights[tunable] *= _likeliest_scale(lists, weights * tunable)
        weights = weights.round(6)
    progress("tuning", total, total)
    best, weights = max(tried, key=lambda attempt: attempt[0])
    return Tuned(config.with_weights(weights.tolist()), best)


def _likeliest_scale(lists: Sequence[_NBest], weights: Floats) -> float:
    """MERT leaves the weights' scale free. At this one, scores read as log probabilities."""
    likelihood = np.zeros(len(_SCALES))
    for n_best in lists:
        best: dict[str, float] = {}
        for text, features in n_best.candidates:
            best[text] = max(best.get(text, -np.inf), float(weights @ features))
        if any(accepted := [text in n_best.example.references for text in best]):
            scores = np.outer(_SCALES, list(best.values()))
            likelihood += np.logaddexp.reduce(scores[:, accepted], axis=1)
            likelihood -= np.logaddexp.reduce(scores, axis=1)
    return float(_SCALES[likelihood.argmax()])
