"""Splits text into sentences, in time that is linear in its length."""

from collections.abc import Iterator

import regex

from app.text.script import JAPANESE, STOPS

LONGEST_SENTENCE = 200
EDGE = "\n"
"""Stands for the start or the end of the sentence in a pattern's context."""

_BREAKS = r"\x00-\x08\x0a-\x1f\x7f\x85\u2028\u2029"
# A dot ends a sentence only after Japanese, so that 3.5 and example.com stay whole.
_STOP = rf"[。｡！？!?]|(?<=[{JAPANESE}ｦ-ﾟ\u3099\u309a」』)）])[.．]"
_URL = r"https?://[!-~]+"
# 「もう帰る。」と言った is one sentence.
_QUOTATION = rf"「[^「」{_BREAKS}]{{0,80}}」|『[^『』{_BREAKS}]{{0,80}}』"
_SENTENCE = regex.compile(
    rf"(?=[^\s{_BREAKS}])(?:{_URL}|{_QUOTATION}|(?!{_STOP})[^{_BREAKS}])*+[。｡！？!?.．]*+[」』)）]*+"
)
_DECORATION = regex.compile(f"[^{JAPANESE}{STOPS}、」』)0-9A-Za-z]*")
_LAST_PAUSE = regex.compile(r"(?r)[、，,」\s]")
_LAST_LETTER = regex.compile(r"(?r)[^\p{M}゛゜ﾞﾟ]")


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The spans of the sentences, without the white space around them."""
    spans = []
    for sentence in _SENTENCE.finditer(text):
        for start, end in _short_pieces(text, *sentence.span()):
            piece = text[start:end]
            if trimmed := piece.strip():
                start += len(piece) - len(piece.lstrip())
                spans.append((start, start + len(trimmed)))
    return spans


def _short_pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > LONGEST_SENTENCE:
        earliest, latest = start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE
        if pause := _LAST_PAUSE.search(text, earliest, latest):
            cut = pause.end()
        else:
            letter = _LAST_LETTER.search(text, earliest, latest)
            cut = letter.start() if letter else latest
        yield start, cut
        start = cut
    yield start, end


def with_stop(folded: str) -> str:
    """Models know only sentences with a stop; a closing ♪ or emoji stands for one."""
    decoration = _DECORATION.match(folded[::-1])
    body = folded[: len(folded) - (decoration.end() if decoration else 0)]
    if body.endswith((*STOPS, "、", "」", "』", ")")) and body == folded:
        return body
    return body.rstrip(STOPS) + "。"
