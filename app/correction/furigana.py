"""Keeps a reading true when its word changes: it is rewritten if that is sure, and else removed."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice, product

from app.correction.sentence import Sentence
from app.grammar.readings import Reading, readings_in
from app.japanese.analysis import Analysis
from app.japanese.furigana import NEEDS_READING, rubies
from app.prose.hidden import Furigana, Span
from app.text.changes import Change
from app.text.folding import fold_text
from app.text.script import is_katakana, to_hiragana, to_katakana

_RUN = re.compile(f"[{NEEDS_READING}]+")
# A change can alter the reading of a word that it does not touch: 来ます, 来ない.
_REACH = 3
_MOST_WAYS = 32


def furigana_near(sentence: Sentence, change: Change) -> Iterator[tuple[Furigana, Span]]:
    """Each with the span of its base in the sentence."""
    every, starts = sentence.prose.hidden.furigana, sentence.folded.starts
    if not starts:
        return
    first = bisect_left(every, starts[0], key=lambda each: each.base[1])
    for furigana in (every[index] for index in range(first, len(every))):
        start, end = (bisect_left(starts, at) for at in furigana.base)
        if start > change.end + _REACH or start == len(starts):
            return
        if start < end and end >= change.start - _REACH:
            yield furigana, (start, end)


def given_readings(sentence: Sentence) -> Iterator[tuple[Span, str]]:
    """What the writer's furigana say of each run of kanji."""
    for furigana, (start, end) in furigana_near(sentence, Change(0, len(sentence.text), "")):
        for first, last, kana in rubies(sentence.text[start:end], _kana(sentence, furigana)) or ():
            yield (start + first, start + last), to_hiragana(kana)


def mended_furigana(
    sentence: Sentence, parts: Sequence[Change], corrected: Analysis
) -> Iterator[Change]:
    """Changes to the caller's text. `parts` are the pieces of one change to the sentence."""
    near = list(furigana_near(sentence, Change(parts[0].start, parts[-1].end, "")))
    if not near:
        return
    rereading = _Rereading(Analysis(sentence.text), parts, corrected)
    for furigana, base in near:
        written = _kana(sentence, furigana)
        reading = rereading.of(base, to_hiragana(written))
        if reading is None:
            yield from (Change(*span, "") for span in furigana.frame)
        elif reading != to_hiragana(written):
            yield Change(*furigana.kana, to_katakana(reading) if is_katakana(written) else reading)
            # The edit takes in the closing bracket, since it is shown to people.
            end = next(last for _, last in furigana.frame if last >= furigana.kana[1])
            yield Change(end, end, "")


def _kana(sentence: Sentence, furigana: Furigana) -> str:
    return fold_text(sentence.prose.source[slice(*furigana.kana)]).replace("・", "")


class _Rereading:
    def __init__(self, before: Analysis, parts: Sequence[Change], after: Analysis) -> None:
        self._before, self._parts, self._after = before.text, parts, after.text
        self._old, self._new = readings_in(before), readings_in(after)

    def of(self, base: Span, written: str) -> str | None:
        start, end = self._moved(base)
        old, new = self._before[slice(*base)], self._after[start:end]
        if old == new and self._reads_as_before(base):
            return written
        if not _RUN.search(new) or (runs := rubies(old, written)) is None:
            return None
        kept = {}
        for first, last, kana in runs:
            span = base[0] + first, base[0] + last
            if self._after[slice(*self._moved(span))] == old[first:last]:
                kept[self._moved(span)] = kana, self._reads_as_before(span)
        pieces, position = [], start
        for run in _RUN.finditer(self._after, start, end):
            ways = _ways(self._new, run.span())
            kana, holds = kept.get(run.span(), ("", False))
            if not holds and kana not in ways[:1]:
                if len(ways) != 1:
                    return None
                kana = ways[0]
            pieces += [self._after[position : run.start()], kana]
            position = run.end()
        return to_hiragana("".join(pieces) + self._after[position:end])

    def _reads_as_before(self, span: Span) -> bool:
        def around(text: str, readings: Sequence[Reading], start: int, end: int) -> object:
            return [(text[a:b], ways) for a, b, ways in readings if a < end and start < b]

        moved = self._moved(span)
        return around(self._before, self._old, *span) == around(self._after, self._new, *moved)

    def _moved(self, span: Span) -> Span:
        """What is put in at either edge stays outside."""
        start, end = span
        for part in self._parts:
            first, last, growth = part.start, part.end, part.growth
            if last <= span[0]:
                start += growth
            elif first < span[0]:
                start += first - span[0]
            if first < span[1]:
                end += growth + max(last - span[1], 0)
        return start, end


def _ways(readings: Sequence[Reading], span: Span) -> list[str]:
    """None are known for a part of a word."""
    inside = [each for each in readings if span[0] <= each.start and each.end <= span[1]]
    if sum(each.end - each.start for each in inside) != span[1] - span[0]:
        return []
    return ["".join(each) for each in islice(product(*(r.ways for r in inside)), _MOST_WAYS)]
