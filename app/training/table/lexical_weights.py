"""Moses' lexical weights: how well the tokens of a phrase pair translate each other."""

from collections import Counter
from collections.abc import Iterable, Sequence

from app.training.table.alignment import Links

_NULL = ""


class _Direction:
    """w(token | given), the relative frequency of their links."""

    def __init__(self) -> None:
        self._links: Counter[tuple[str, str]] = Counter()
        self._totals: Counter[str] = Counter()

    def add(self, given: str, token: str, count: int) -> None:
        self._links[given, token] += count
        self._totals[given] += count

    def weight(
        self, givens: Sequence[str], tokens: Sequence[str], links: Iterable[tuple[int, int]]
    ) -> float:
        linked: dict[int, list[str]] = {}
        for i, j in links:
            linked.setdefault(j, []).append(givens[i])
        product = 1.0
        for j, token in enumerate(tokens):
            partners = linked.get(j, (_NULL,))
            total = 0.0
            for given in partners:
                total += (self._links[given, token] or 0.5) / (self._totals[given] or 1)
            product *= total / len(partners)
        return product


class LexicalWeights:
    def __init__(self) -> None:
        self._direct = _Direction()
        self._inverse = _Direction()

    def add(self, source: Sequence[str], target: Sequence[str], links: Links, count: int) -> None:
        linked_sources = {i for i, _ in links}
        linked_targets = {j for _, j in links}
        for f, e in (
            *((source[i], target[j]) for i, j in links),
            *((f, _NULL) for i, f in enumerate(source) if i not in linked_sources),
            *((_NULL, e) for j, e in enumerate(target) if j not in linked_targets),
        ):
            self._direct.add(f, e, count)
            self._inverse.add(e, f, count)

    def direct(self, source: Sequence[str], target: Sequence[str], links: Links) -> float:
        """lex(e|f)"""
        return self._direct.weight(source, target, links)

    def inverse(self, source: Sequence[str], target: Sequence[str], links: Links) -> float:
        """lex(f|e)"""
        return self._inverse.weight(target, source, [(j, i) for i, j in links])
