"""Chooses the edits that users refused often enough to be offered no more in that context."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from app.corpus.folded import folded_sentences
from app.corpus.records import Pair
from app.model.lessons import Pattern
from app.text.changes import Change, difference
from app.text.script import is_hiragana
from app.training.data import Rejection
from app.training.progress import Progress
from app.training.teaching.evidence import EditSite, edit_sites

_CLOSE_CONTEXT = (2, 2)
_REFUSALS = 2
# Less context reaches more sentences, so the refusals must come from different ones.
_LOOSE_CONTEXTS = ((0, 0), (1, 1), (2, 0), (0, 2))
_SENTENCES = 3


def find_vetoes(
    rejections: Iterable[Rejection],
    pairs: Sequence[Pair],
    old: Sequence[Pattern],
    progress: Progress,
) -> list[Pattern]:
    """With the base model's vetoes. None stands against as many pairs that make its edit."""
    refused: defaultdict[tuple[str, str], list[EditSite]] = defaultdict(list)
    for rejection in rejections:
        for edit, site in _folded(rejection):
            refused[edit].append(site)

    new = [veto for edit, sites in refused.items() for veto in _vetoes(*edit, sites)]
    taught = edit_sites(pairs, progress) if old or new else {}

    @cache
    def made(wrong: str, right: str, before: int, after: int) -> Counter[tuple[str, str]]:
        return Counter(site.context(before, after) for site in taught.get((wrong, right), ()))

    vetoes = {(each.before, each.wrong, each.right, each.after): each for each in (*old, *new)}
    return [
        veto
        for (before, wrong, right, after), veto in vetoes.items()
        if veto.count > made(wrong, right, len(before), len(after))[before, after]
    ]


def _folded(rejection: Rejection) -> Iterator[tuple[tuple[str, str], EditSite]]:
    text, start, end, replacement = rejection
    refused = folded_sentences([Change(start, end, replacement).apply(text)])
    for sentence, edited in zip(folded_sentences([text]), refused, strict=False):
        if sentence != edited:
            first, last, right = difference(sentence, edited)
            yield (sentence[first:last], right), EditSite(sentence, first, last)
            return


def _vetoes(wrong: str, right: str, sites: Sequence[EditSite]) -> Iterator[Pattern]:
    for widths in (*_LOOSE_CONTEXTS, _CLOSE_CONTEXT):
        groups = defaultdict(list)
        for site in sites:
            groups[site.context(*widths)].append(site.sentence)
        for (before, after), sentences in groups.items():
            if widths == _CLOSE_CONTEXT:
                repeated = len(sentences) >= _REFUSALS
            else:
                repeated = len(set(sentences)) >= _SENTENCES and _is_telling(before + wrong + after)
            if repeated:
                yield Pattern(
                    before=before, wrong=wrong, right=right, after=after, count=len(sentences)
                )


def _is_telling(text: str) -> bool:
    """A particle or an ending, or one character, turns up in sentences of every kind."""
    return len(text) >= 2 and (len(text) >= 4 or not is_hiragana(text.strip("。、\n")))
