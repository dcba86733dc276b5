"""Brings a text to one register, or points out the sentences that stray from its own."""

from collections import Counter
from collections.abc import Sequence

from app.correction.findings import Finding, Marked, as_one
from app.correction.sentence import Sentence
from app.grammar.explaining import reason_to_check
from app.grammar.reason import Locale, Reason
from app.grammar.register import Closing, Register, closing, restylings
from app.japanese.analysis import Analysis
from app.pacing import paced
from app.prose.gaps import has_line_end
from app.text.changes import Change, Edited

CONFIDENCE = 0.98
# The share of sentences that a register needs to be the text's own.
_CLEAR_MAJORITY = 2 / 3
_UNSURE = 0.5


def in_register(text: Sequence[Marked], register: Register, locale: Locale) -> list[Marked]:
    uses_stops = any(each.sentence.has_stop for each in text)
    return [
        each if _is_displayed(each.sentence, uses_stops) else _restyled(each, register, locale)
        for each in paced(text)
    ]


def with_strays_hinted(text: Sequence[Marked], locale: Locale) -> list[Marked]:
    if len(text) < 3:
        return list(text)
    uses_stops = any(each.sentence.has_stop for each in text)
    closings = [
        None if _is_displayed(each.sentence, uses_stops) else _closing(each) for each in paced(text)
    ]
    counts = Counter(each.register for each in closings if each).most_common()
    if len(counts) < 2 or (share := counts[0][1] / (counts[0][1] + counts[1][1])) < _CLEAR_MAJORITY:
        return list(text)
    hinted = []
    for marked, own in paced(zip(text, closings, strict=True)):
        if own and own.register == counts[1][0] and not _is_listed(marked.sentence):
            reason = Reason(
                f"hint.stray_{own.register}", words=_Mended(marked).text[own.start : own.end]
            )
            hint = Finding.because(reason, locale, Change(own.start, own.end, ""), share)
            marked = _with_hint(marked, hint)
        hinted.append(marked)
    return hinted


class _Mended:
    """A sentence with its errors mended, and the way back to it as it was written."""

    def __init__(self, marked: Marked) -> None:
        self._edits = [each.change for each in marked.edits]
        self.text, self._undoing = Edited(marked.sentence.text, self._edits).inverted()

    def back(self, change: Change) -> tuple[Change, range]:
        """The change to the written sentence, and which edits it has had to take in."""
        apart = [each for each in self._undoing if not each.collides(change)]
        first = sum(each[:2] < change[:2] for each in apart)
        stop = first + len(self._undoing) - len(apart)
        taken = self._undoing[first:stop]
        start = min([change.start, *(each.start for each in taken)])
        end = max([change.end, *(each.end for each in taken)])
        new = self.text[start : change.start] + change.replacement + self.text[change.end : end]
        return Change(start + self._shift(first), end + self._shift(stop), new), range(first, stop)

    def _shift(self, count: int) -> int:
        return -sum(each.growth for each in self._edits[:count])


def _restyled(marked: Marked, register: Register, locale: Locale) -> Marked:
    parsed = Analysis(_Mended(marked).text)
    # From the end, so that each leaves the places of the others as they were.
    for predicate, is_sure in reversed(list(restylings(parsed, register))):
        mended, sentence = _Mended(marked), marked.sentence
        wrong = parsed.text[predicate.start : predicate.end]
        change, taken = mended.back(predicate.trimmed(parsed.text))
        if not sentence.allows_restyling(change) or _is_quoted(sentence, change):
            continue
        if not is_sure:
            reason = reason_to_check(wrong, "politeness", lacks=False)
            marked = _with_hint(marked, Finding.because(reason, locale, predicate, _UNSURE))
            continue
        reason = Reason(f"politeness.to_{register}", wrong=wrong, right=predicate.replacement)
        edits = list(marked.edits)
        both = [
            *edits[taken.start : taken.stop],
            Finding.because(reason, locale, change, CONFIDENCE),
        ]
        # Mending and restyling may undo each other.
        is_idle = sentence.text[change.start : change.end] == change.replacement
        edits[taken.start : taken.stop] = (
            [] if is_idle else [as_one(both, change.trimmed(sentence.text))]
        )
        hints = [each for each in marked.hints if not each.change.touches(change)]
        marked = Marked(sentence, edits, hints)
    return marked


def _closing(marked: Marked) -> Closing | None:
    mended = _Mended(marked)
    found = closing(Analysis(mended.text))
    if found and _is_quoted(marked.sentence, mended.back(Change(found.start, found.end, ""))[0]):
        return None
    return found


def _with_hint(marked: Marked, hint: Finding) -> Marked:
    """Its place is in the mended sentence. It gives way to edits, and to other hints."""
    span, taken = _Mended(marked).back(hint.change)
    span = span._replace(replacement="")
    if (
        taken
        or not marked.sentence.allows_a_hint(span)
        or any(span.touches(each.change) for each in marked.hints)
    ):
        return marked
    return marked._replace(
        hints=sorted([*marked.hints, hint._replace(change=span, type="politeness")])
    )


def _is_quoted(sentence: Sentence, change: Change) -> bool:
    return bool(sentence.prose.quoted[sentence.within[max(change.end - 1, 0)]])


def _is_listed(sentence: Sentence) -> bool:
    return bool(sentence.prose.displayed[sentence.within[0]])


def _is_displayed(sentence: Sentence, uses_stops: bool) -> bool:
    """A title or an item without a stop is plain in either register."""
    is_title = uses_stops and sentence.within[0] == sentence.prose.spans[0][0]
    return not sentence.has_stop and (_is_listed(sentence) or (is_title and _ends_a_line(sentence)))


def _ends_a_line(sentence: Sentence) -> bool:
    rest = sentence.prose.source[sentence.folded.ends[-1] :]
    return has_line_end(rest.lstrip(" \u3000")[:1])
