"""How the kanji and the numbers of a sentence are read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.grammar.corruption import WordTest
from app.grammar.tokens import EDGE, Token, token_of
from app.japanese.analysis import Analysis
from app.japanese.furigana import rubies
from app.japanese.lexicon import COUNTERS, OTHER_READINGS, read_table
from app.japanese.morphology import homographs, likely_homographs
from app.japanese.numerals import NUMBER, in_kanji, number_readings
from app.text.script import has_kanji, is_hiragana, to_hiragana, unvoiced_kana

_LONGEST_NUMBER = 16


class Reading(NamedTuple):
    """`text[start:end]` is a run of kanji or digits. The likeliest way to read it comes first."""

    start: int
    end: int
    ways: tuple[str, ...]


def _readings() -> dict[str, list[tuple[WordTest, WordTest, str]]]:
    readings: dict[str, list[tuple[WordTest, WordTest, str]]] = {}
    for before, surfaces, after, reading in read_table("readings"):
        for surface in surfaces.split():
            readings.setdefault(surface, []).append((WordTest(before), WordTest(after), reading))
    return readings


_READINGS = _readings()


def readings_in(parsed: Analysis) -> list[Reading]:
    """In order. What the dictionary cannot read is left out."""
    tokens = [EDGE, *map(token_of, parsed.words), EDGE]
    found: list[Reading] = []
    index = 0
    while index < len(parsed.words):
        stop, ways = _counted(parsed, index) or (index + 1, _ways(*tokens[index : index + 3]))
        found += _by_run(parsed.span(index, stop), parsed.offset(index), ways)
        index = stop
    return found


def sure_reading(before: Token, token: Token, after: Token) -> str | None:
    word = token.word
    if listed := _listed(before, token, after):
        return None if listed == "-" else listed
    if token.has("#数詞", "#人名") or (before.has("#数詞") and token.has("@noun")):
        return None
    # The dictionary misreads many lone kanji in compounds, and misses their voicing.
    in_compound = token.has("@noun") and (before.has("@noun") or after.has("#名詞"))
    if in_compound and len(word.surface) == 1 and not token.has("@steady_reading"):
        return None
    if not all(has_kanji(character) or is_hiragana(character) for character in word.surface):
        return None
    return None if "ー" in word.reading else to_hiragana(word.reading)


def _listed(before: Token, token: Token, after: Token) -> str | None:
    for test_before, test_after, reading in _READINGS.get(token.word.surface, ()):
        if test_before.passes(before.tags) and test_after.passes(after.tags):
            return reading
    return None


def _ways(before: Token, token: Token, after: Token) -> list[str]:
    word = token.word
    if not has_kanji(word.surface):
        return []
    also = OTHER_READINGS.get(word.surface, [])
    if (listed := _listed(before, token, after)) not in (None, "-"):
        return [listed or "", *also]
    if sure_reading(before, token, after):
        # Standing alone, a kanji keeps to one kind of reading: 水 is not すい.
        is_lone = len(word.surface) == 1
        others = [
            each for each in likely_homographs(word) if not is_lone or each.origin == word.origin
        ]
    else:
        entries = homographs(word.surface)
        others = [each for each, _ in entries if each.pos2 != "固有名詞" or token.has("#人名")]
    ways = [to_hiragana(each.reading) for each in (word, *others)]
    if not before.has("@noun", "#接頭辞") and not before.word.form.startswith("連用形"):
        # Only the second part of a compound is voiced: the がいしゃ of 旅行会社.
        ways = [way for way in ways if way == ways[0] or _unvoiced(way) not in {*ways} - {way}]
    return ways + also


def _unvoiced(kana: str) -> str:
    return unvoiced_kana(kana[:1]) + kana[1:]


def _counted(parsed: Analysis, first: int) -> tuple[int, list[str]] | None:
    """A number with its counter: where its words stop, and how they are read."""
    number = NUMBER.match(parsed.text, parsed.offset(first))
    if not number or len(number[0]) > _LONGEST_NUMBER or not (kanji := in_kanji(number[0])):
        return None
    last = parsed.index_at(number.end())
    counter, word = parsed.text[number.end() : parsed.offset(last + 1)], parsed.word(last)
    if counter in COUNTERS:
        return last + 1, number_readings(
            kanji, counter, COUNTERS[counter]["kana"].partition(" ")[0]
        )
    if parsed.word(first).pos2 != "数詞" or not parsed.is_boundary(number.end()):
        return None
    if has_kanji(counter) and word.pos in ("名詞", "接尾辞"):
        return last + 1, number_readings(kanji, counter, word.reading)
    return None if kanji == "何" else (last, number_readings(kanji))


def _by_run(written: str, offset: int, ways: Sequence[str]) -> Iterator[Reading]:
    runs: defaultdict[tuple[int, int], dict[str, None]] = defaultdict(dict)
    for way in ways:
        for start, end, kana in rubies(written, way) or ():
            runs[offset + start, offset + end][kana] = None
    return (Reading(*span, tuple(kana)) for span, kana in runs.items())
