"""Which confusions a pair shows: the most general ones that make just the teacher's edits."""

from collections.abc import Iterator
from typing import NamedTuple

from app.japanese.alignment import Span, changed_spans, close_runs
from app.japanese.analysis import Analysis
from app.japanese.confusions import (
    AS_THE_HOST,
    LONGEST_WORDING,
    Confusion,
    ConfusionIndex,
    Wording,
    kind_of_host,
    lemma_key,
)
from app.japanese.conjugation import form_begun, paradigm
from app.japanese.word_classes import CONTENT_WORDS, hangs_on
from app.text.script import has_japanese

_MOST_EDITS = 4


class Slip(NamedTuple):
    """A corrected sentence with one of its errors put back, and the ways to describe that."""

    sentence: str
    confusions: tuple[Confusion, ...]


class _Words(NamedTuple):
    parsed: Analysis
    first: int
    stop: int

    def moved(self, first: int, stop: int) -> "_Words":
        return _Words(self.parsed, self.first + first, self.stop + stop)


def slips(source: str, target: str) -> Iterator[Slip]:
    before, after = Analysis(source), Analysis(target)
    spans = _changed_words(before, after)
    for span in spans if len(spans) <= _MOST_EDITS else ():
        faulty, own = before, [span]
        if len(spans) > 1:
            change = after.change(span.target_start, span.target_end, before.span(*span[:2]))
            faulty = Analysis(change.apply(target))
            own = _changed_words(faulty, after)
        if own:
            whole = own[0].through(own[-1])
            old, new = _Words(faulty, *whole[:2]), _Words(after, *whole[2:])
            if confusions := tuple(_descriptions(old, new)):
                yield Slip(faulty.text, confusions)


def _changed_words(before: Analysis, after: Analysis) -> list[Span]:
    """Close edits are one: half of お母さん → 母 would be no lesson."""
    source, target = ([word.surface for word in each.words] for each in (before, after))
    return [run[0].through(run[-1]) for run in close_runs(source, changed_spans(source, target))]


def _descriptions(old: _Words, new: _Words) -> Iterator[Confusion]:
    for back in (0, 1):
        host, other = (each.parsed.word(each.first - back) for each in (old, new))
        is_ending = any(hangs_on(host, each.parsed.word(each.first)) for each in (old, new))
        if kind_of_host(host) and host.base == other.base and (is_ending or not back):
            if hosted := _replaying(old.moved(-back, 0), new.moved(-back, 0), kind_of_host(host)):
                yield hosted
                return
            break
    # A word that is only added or removed needs a neighbour to be found by.
    is_one_sided = old.first == old.stop or new.first == new.stop
    for reach in ((0, 1), (-1, 0)) if is_one_sided else ((0, 0),):
        if confusion := _replaying(old.moved(*reach), new.moved(*reach), ""):
            yield confusion


def _replaying(old: _Words, new: _Words, hosts: str) -> Confusion | None:
    if not all(0 <= each.first < each.stop <= len(each.parsed.words) for each in (old, new)):
        return None
    # The て of 読んで → 引いて changes only with its verb.
    shares_ending = old.parsed.word(old.stop - 1).lemma == new.parsed.word(new.stop - 1).lemma
    for trim, inflects in [(0, True), *([(-1, True)] * shares_ending), (0, False)]:
        wrong, right = (_wording(each.moved(0, trim), hosts, inflects) for each in (old, new))
        if not wrong or not right or (hosts and not inflects and wrong.host == right.host):
            continue
        if wrong.lemma == right.lemma:
            wrong, right = wrong._replace(lemma=""), right._replace(lemma="")
        confusion = Confusion(wrong, right, hosts)
        sites = ConfusionIndex([confusion]).find(old.parsed)
        if any(site.change.apply(old.parsed.text) == new.parsed.text for site in sites):
            return confusion
    return None


def _wording(words: _Words, hosts: str, inflects: bool) -> Wording | None:
    parsed, first, stop = words
    last = parsed.word(stop - 1)
    text, conjugation = parsed.span(first, stop), ""
    if not 0 < stop - first <= LONGEST_WORDING or not has_japanese(text):
        return None
    if inflects:
        if not kind_of_host(last):
            return None
        text, conjugation = parsed.span(first, stop - 1) + last.base, last.conjugation
    if hosts:
        host = parsed.word(first)
        forms = paradigm(host.base, host.conjugation)
        if inflects and stop - first == 1:
            return Wording("", "dictionary", AS_THE_HOST)
        if not (form := form_begun(host, parsed.word(first + 1), text)):
            return None
        return Wording(text[len(forms[form]) :], form, conjugation)
    has_lemma = last.known and last.pos in CONTENT_WORDS and (inflects or not last.conjugation)
    lemma = parsed.span(first, stop - 1) + lemma_key(last) if has_lemma else ""
    return Wording(text, "", conjugation, lemma)
