"""Carries a change over to the caller's text, around its markup and in its way of writing."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from rapidfuzz.distance import Indel, Levenshtein

from app.correction.furigana import furigana_near, mended_furigana
from app.correction.sentence import Sentence
from app.japanese.analysis import Analysis
from app.japanese.lexicon import CLASSES
from app.text.changes import Change, joined
from app.text.script import HIRAGANA, KANJI, STOPS, has_kanji

_HALF_WIDTH_KANA = re.compile("[ｦ-ﾟ]")
_TO_HALF_WIDTH = {
    ord(unicodedata.normalize("NFKC", chr(code))): chr(code) for code in range(0xFF66, 0xFFA0)
}
_OKURIGANA = re.compile(f"(?<=[{KANJI}])[{HIRAGANA}]+$")
_EMPHASIS = re.compile(r"\*{1,3}|_{1,3}|==")
_SPACES = " \u3000"


def placed(sentence: Sentence, change: Change) -> Change:
    """One change. Any markup or space within it is in its replacement too."""
    corrected = Analysis(change.apply(sentence.text))
    parts = list(_okurigana_apart(sentence, _between_gaps(sentence, change, corrected)))
    pieces = [_in_source(sentence, part) for part in parts]
    readings = list(mended_furigana(sentence, parts, corrected))
    if change.start == change.end:
        pieces = [_spaced_insertion(sentence, change, pieces[0], corrected)]
    elif not change.replacement and not readings:
        pieces = _tidy_deletion(sentence, change, pieces)
    return joined(sentence.prose.source, sorted([*pieces, *readings], key=lambda each: each[:2]))


def _between_gaps(sentence: Sentence, change: Change, corrected: Analysis) -> Iterator[Change]:
    """Shares the replacement out, so that each gap stays between the words that it divided."""
    start, end, new = change
    offset = start
    for gap in filter(sentence.gap, range(start + 1, end)):
        left, right = sentence.text[start:gap], sentence.text[gap:end]
        misfits = [
            (
                new[:at] != left and new[at:] != right,
                has_kanji(new[:at][-1:]) != has_kanji(left[-1]),
                not corrected.is_boundary(offset + at),
                new[at : at + 1] != right[0],
                Indel.distance(new[:at], left) + Indel.distance(new[at:], right),
                at,
            )
            for at in range(len(new) + 1)
        ]
        cut = min(misfits)[-1]
        left_goes = not cut and (not start or sentence.gap(start))
        right_goes = cut == len(new) and (end == len(sentence.folded.text) or sentence.gap(end))
        if new and (left_goes or right_goes) and not sentence.gap(gap).strip(_SPACES):
            continue  # A whole word is gone, and its space goes with it.
        yield Change(start, gap, new[:cut])
        start, offset, new = gap, offset + cut, new[cut:]
    yield Change(start, end, new)


def _okurigana_apart(sentence: Sentence, parts: Iterator[Change]) -> Iterator[Change]:
    """見[み] becomes 会[あ]い: a reading that stood on kanji alone stays on them."""
    for part in parts:
        start, end, new = part
        tail = _OKURIGANA.search(new)
        ends_a_base = any(last == end for _, (_, last) in furigana_near(sentence, part))
        if tail and start < end and ends_a_base and re.match(f"[{KANJI}]", sentence.text[end - 1]):
            yield from (Change(start, end, new[: tail.start()]), Change(end, end, tail[0]))
        else:
            yield part


def _in_source(sentence: Sentence, part: Change) -> Change:
    """What stays keeps its width and its combining marks, and new kana take their neighbours'."""
    source, folded = sentence.prose.source, sentence.folded
    if part.start < part.end:
        start, end = folded.source_span(part.start, part.end)
    else:
        start = end = _insertion_point(sentence, part.start)
    half_width = _HALF_WIDTH_KANA.search(source, max(start - 1, 0), end + 1)
    pieces = []
    for op in Levenshtein.opcodes(sentence.text[part.start : part.end], part.replacement):
        new = part.replacement[op.dest_start : op.dest_end]
        if op.tag == "equal":
            first, stop = part.start + op.src_start, part.start + op.src_end
            if not (sentence.splits_a_character(first) or sentence.splits_a_character(stop)):
                new = source[slice(*folded.source_span(first, stop))]
        elif half_width:
            new = re.sub("[ァ-ー]", lambda kana: _half_width(kana[0]), new)
        pieces.append(new)
    return Change(start, end, "".join(pieces))


def _insertion_point(sentence: Sentence, position: int) -> int:
    """After the word before and all that belongs to it, so never within a reading or a link."""
    if not position:
        start = next(iter(sentence.folded.starts), 0)
        near = furigana_near(sentence, Change(0, 0, ""))
        return min([start, *(each.frame[0][0] for each, (first, _) in near if not first)])
    at, closers = sentence.folded.ends[position - 1], sentence.prose.hidden.closers
    while at in closers:
        at = closers[at]
    return at


def _spaced_insertion(
    sentence: Sentence, change: Change, piece: Change, corrected: Analysis
) -> Change:
    position, _, new = change
    if (space := sentence.gap(position)) not in tuple(_SPACES):
        return piece
    word = corrected.word(corrected.index_at(position))
    starts_the_next = word.pos == "接頭辞" or not corrected.is_boundary(position + len(new))
    has_reading = any(first == position for _, (first, _) in furigana_near(sentence, change))
    if corrected.is_boundary(position) and starts_the_next and not has_reading:
        return Change(piece.start + 1, piece.end + 1, piece.replacement)
    edges = [at for at in range(len(sentence.folded.text)) if sentence.gap(at) == space]
    words = {sentence.text[left:right] for left, right in pairwise(edges)}
    if new in CLASSES["particle"] and not words.isdisjoint(CLASSES["particle"]):
        return piece._replace(replacement=space + piece.replacement)
    return piece


def _tidy_deletion(sentence: Sentence, change: Change, pieces: list[Change]) -> list[Change]:
    """Leaves neither two spaces where a word stood, nor emphasis on nothing."""
    source, folded = sentence.prose.source, sentence.folded
    start, end = pieces[0].start, pieces[-1].end
    if any(source[left.end : right.start].strip(_SPACES) for left, right in pairwise(pieces)):
        return pieces
    mark = _EMPHASIS.match(source, end)
    if mark and end in sentence.prose.hidden.closers and source.endswith(mark[0], 0, start):
        start, end = start - len(mark[0]), mark.end()
    following = folded.text[change.end : change.end + 1]
    is_last = not following or following in f"{STOPS}、」"
    if not change.start:
        while source.startswith(tuple(_SPACES), end):
            end += 1
    elif is_last or source[end : end + 1].isspace():
        while source.endswith(tuple(_SPACES), 0, start):
            start -= 1
    return [Change(start, end, "")]


def _half_width(kana: str) -> str:
    narrow = unicodedata.normalize("NFD", kana).translate(_TO_HALF_WIDTH)
    return narrow if narrow[0] != unicodedata.normalize("NFD", kana)[0] else kana
