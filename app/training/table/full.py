"""Every phrase pair that agrees with an alignment, scored as `train-model.perl` does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from app.errors import InputError
from app.smt.phrase_table import Counts, PhrasePair
from app.training.table.alignment import AlignedPair, Links, Phrase
from app.training.table.lexical_weights import LexicalWeights


def full_table(pairs: Iterable[AlignedPair], max_length: int = 7) -> list[PhrasePair]:
    lexical = LexicalWeights()
    extracted: Counter[tuple[Phrase, Phrase, Links]] = Counter()
    # Millions of phrases share a few thousand alignments.
    shared: dict[Links, Links] = {}
    for number, pair in enumerate(pairs, 1):
        if any(i >= len(pair.source) or j >= len(pair.target) for i, j in pair.links):
            raise InputError(f"the alignment of pair {number} points past the end of its sentence")
        lexical.add(*pair)
        for source, target, links in _extract(pair, max_length):
            extracted[source, target, shared.setdefault(links, links)] += pair.weight
    sources: Counter[Phrase] = Counter()
    targets: Counter[Phrase] = Counter()
    for (source, target, _), count in extracted.items():
        sources[source] += count
        targets[target] += count

    table = []
    for (source, target), group in groupby(sorted(extracted), key=lambda key: key[:2]):
        alignments = {key[2]: extracted[key] for key in group}
        count = sum(alignments.values())
        links = _commonest(alignments, side=1, length=len(target))
        scores = (
            count / targets[target],
            lexical.inverse(source, target, _commonest(alignments, side=0, length=len(source))),
            count / sources[source],
            lexical.direct(source, target, links),
        )
        counts = Counts(targets[target], sources[source], count)
        table.append(PhrasePair(source, target, scores, links, counts))
    return table


def _extract(pair: AlignedPair, max_length: int) -> Iterator[tuple[Phrase, Phrase, Links]]:
    source, target = tuple(pair.source), tuple(pair.target)
    links_from = Counter(i for i, _ in pair.links)
    links_to: list[Links] = [
        tuple(link for link in pair.links if link[1] == j) for j in range(len(target))
    ]
    for target_start in range(len(target)):
        inside: Links = ()
        for target_end in range(target_start + 1, min(target_start + max_length, len(target)) + 1):
            inside += links_to[target_end - 1]
            if not inside:
                continue
            first, last = min(inside)[0], max(inside)[0]
            if sum(links_from[i] for i in range(first, last + 1)) != len(inside):
                continue
            # The source side may grow over tokens that have no link.
            for start in range(first, max(last - max_length, -1), -1):
                if start < first and links_from[start]:
                    break
                links = tuple((i - start, j - target_start) for i, j in inside)
                for end in range(last + 1, min(start + max_length, len(source)) + 1):
                    if end > last + 1 and links_from[end - 1]:
                        break
                    yield source[start:end], target[target_start:target_end], links


def _commonest(alignments: dict[Links, int], side: int, length: int) -> Links:
    """Moses breaks a tie by the partners of each token of one side."""
    if len(alignments) == 1:
        return next(iter(alignments))

    def rank(links: Links) -> tuple[int, list[list[int]]]:
        partners = [sorted(x[1 - side] for x in links if x[side] == at) for at in range(length)]
        return alignments[links], partners

    return max(alignments, key=rank)
