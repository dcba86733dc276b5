"""Groups an operator's pairs by the confusions that recur in them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.corpus.records import Pair
from app.japanese.analysis import Analysis
from app.japanese.confusions import Confusion, ConfusionIndex
from app.model.lessons import key_of
from app.text.sentences import with_stop
from app.training.holdout import sample
from app.training.progress import Progress, track
from app.training.teaching.confusions import Slip, slips
from app.training.teaching.correct_text import Use

_MOST_PAIRS = 50_000
_FEWEST_SENTENCES = 3
# That a file holds little else says little of how often learners make its error.
_LEAST_SIZE = 100


class Case(NamedTuple):
    """One edit of a pair."""

    pair: Pair
    slip: Slip

    def use(self, confusion: Confusion) -> Use | None:
        parsed = Analysis(self.slip.sentence)
        sites = ConfusionIndex([confusion]).find(parsed)
        mended = with_stop(self.pair.target)
        return next((Use(parsed, s) for s in sites if s.change.apply(parsed.text) == mended), None)


class Topic(NamedTuple):
    confusion: Confusion
    cases: list[Case]
    """No sentence is there twice."""
    others: list[Case]
    """Where the teacher changed the same wording to something else."""


class Shares:
    """How much of the teachers' work some pairs are.

    A corpus about one point counts by itself, so that a large one beside it does not drown it.
    """

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self._sizes = Counter(pair.provenance for pair in pairs if pair.source != pair.target)

    def of(self, taught: Sequence[Pair]) -> float:
        own = Counter(pair.provenance for pair in taught)
        fractions = [(n, self._sizes[each]) for each, n in own.items() if n >= _FEWEST_SENTENCES]
        fractions.append((len(taught), self._sizes.total()))
        return max(count / min(max(size, _LEAST_SIZE), _MOST_PAIRS) for count, size in fractions)


def sentences_needed(pairs: int) -> int:
    """Among more pairs, more confusions recur by chance."""
    return max(_FEWEST_SENTENCES, int(math.log10(min(pairs, _MOST_PAIRS) or 1)))


def find_topics(pairs: Sequence[Pair], progress: Progress) -> list[Topic]:
    """The best attested first."""
    faulty = [pair for pair in pairs if pair.source != pair.target]
    cases: defaultdict[str, dict[str, Case]] = defaultdict(dict)
    variants: defaultdict[str, Counter[Confusion]] = defaultdict(Counter)
    for pair in track(_fair_sample(faulty), "finding confusions", progress, every=500):
        for slip in slips(with_stop(pair.source), with_stop(pair.target)):
            for confusion in slip.confusions:
                cases[key_of(confusion)].setdefault(slip.sentence, Case(pair, slip))
                variants[key_of(confusion)][confusion] += 1

    needed, taken = sentences_needed(len(faulty)), set[Case]()
    confusions = {key: each.most_common(1)[0][0] for key, each in variants.items()}
    by_wording = defaultdict(list)
    for key, confusion in confusions.items():
        by_wording[confusion.wrong[:2]].append(key)
    topics = []
    for key in sorted(cases, key=lambda key: -len(cases[key])):
        own = [case for case in cases[key].values() if case not in taken]
        if len({case.pair.source for case in own}) >= needed:
            taken.update(own)
            confusion = confusions[key]
            rivals = (other for other in by_wording[confusion.wrong[:2]] if other != key)
            others = [case for other in rivals for case in cases[other].values()]
            topics.append(Topic(confusion, own, others))
    return topics


def _fair_sample(pairs: Sequence[Pair]) -> list[Pair]:
    """A small corpus beside a huge one is read in full."""
    if len(pairs) <= _MOST_PAIRS:
        return list(pairs)
    by_provenance = defaultdict(list)
    for pair in pairs:
        by_provenance[pair.provenance].append(pair)
    chosen: list[Pair] = []
    groups = sorted(by_provenance.values(), key=len, reverse=True)
    while groups:
        share = (_MOST_PAIRS - len(chosen)) // len(groups)
        chosen += sample(groups.pop(), share, seed=0)
    return chosen
