"""What no correction may touch: names, numbers, addresses, foreign text and the caller's words."""

import re
from collections.abc import Collection, Iterator, Sequence

from app.japanese.analysis import Analysis
from app.text.script import JAPANESE, KANJI, KATAKANA, STOPS, is_hiragana, is_katakana

_ADDRESS = re.compile(r"(?:https?://|www\.)[^\s、。「」（）]+")
_NOT_JAPANESE = re.compile(f"[^{JAPANESE}、]+")
_KANJI_NUMBER = re.compile("[〇一二三四五六七八九十百千万億兆]+")
_TITLED_NAME = re.compile(
    f"(?:[{KATAKANA}]{{2,20}}|(?<![{KANJI}])[{KANJI}]{{2,4}})(?=さん|くん|君|ちゃん|氏|と申し)"
    f"|[{KATAKANA}]{{2,20}}(?=先生|様|と[い言]います|・)|(?<=・)[{KATAKANA}]{{2,20}}"
    f"|(?<=名前は)[{KATAKANA}]{{2,20}}"
)
_TITLES = {"さん", "くん", "君", "ちゃん", "先生", "様", "さま"}


def addresses(text: str) -> bytearray:
    """Marks the URLs of unfolded text, where a space still shows their end."""
    marks = bytearray(len(text))
    for address in _ADDRESS.finditer(text):
        marks[address.start() : address.end()] = b"\1" * len(address[0])
    return marks


def protected_spans(sentence: str) -> Iterator[tuple[int, int]]:
    for pattern in (_NOT_JAPANESE, _KANJI_NUMBER, _TITLED_NAME):
        # Whether a lone stop may change is for the filter to say.
        yield from (m.span() for m in pattern.finditer(sentence) if m[0] not in tuple(STOPS))
    yield from _names(sentence)


def uses(words: Collection[str], sentence: str) -> Iterator[tuple[int, int]]:
    for word in words:
        start = sentence.find(word)
        while start >= 0:
            yield start, start + len(word)
            start = sentence.find(word, start + 1)


def last_words(sentence: str, ends: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The predicate that each position follows, or else the bare position.

    Each は comes too: one of two would be が if that predicate described a noun.
    """
    for end in ends:
        parsed = Analysis(sentence[:end] + "。")
        last = len(parsed.words) - 2
        last -= parsed.word(last).surface == "の"
        start = parsed.offset(parsed.head(last)) if parsed.word(last).conjugation else end
        yield start, end
        if start < end:
            yield from (topic.span() for topic in re.finditer("は", sentence))


def _names(sentence: str) -> Iterator[tuple[int, int]]:
    parsed = Analysis(sentence)
    for index, word in enumerate(parsed.words):
        if word.pos2 != "固有名詞":
            continue
        start, end = parsed.boundaries[index : index + 2]
        # The analyser falls back on a name for many a misspelt kana word or stray kanji.
        is_fragment = is_katakana(word.surface) and (
            is_katakana(sentence[start - 1 : start]) or is_katakana(sentence[end : end + 1])
        )
        doubtful = len(word.surface) == 1 or is_hiragana(word.surface) or is_fragment
        if not doubtful or parsed.word(index + 1).surface in _TITLES:
            yield start, end
