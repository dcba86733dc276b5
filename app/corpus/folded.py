"""Raw text as the folded sentences that models learn from."""

from collections.abc import Iterable, Iterator

from app.corpus.records import Pair
from app.prose.finding import find_prose
from app.text.folding import fold_text


def folded_sentences(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        yield from filter(None, map(fold_text, find_prose(text).sentences()))


def folded_pairs(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """A pair for each sentence; a text whose sentences were joined or split stays whole."""
    for pair in pairs:
        sources, targets = (list(folded_sentences([side])) for side in pair[:2])
        if len(sources) != len(targets):
            sources, targets = ["".join(sources)], ["".join(targets)]
        comment = pair.comment
        # One comment on a whole essay would pass for one that recurs.
        if sum(map(str.__ne__, sources, targets)) > 1:
            comment = None
        for before, after in zip(sources, targets, strict=True):
            if before and after and pair.weight > 0:
                yield pair._replace(
                    source=before, target=after, comment=comment if before != after else None
                )
