"""Writes an accepted answer in the kanji and kana that a learner chose for theirs."""

import re
from collections.abc import Iterator, Sequence

import regex
from rapidfuzz.distance import Indel

from app.correction.furigana import given_readings
from app.correction.sentence import Sentence
from app.grammar.readings import Reading, readings_in
from app.japanese.analysis import Analysis
from app.japanese.morphology import homographs
from app.japanese.numerals import NUMBER, in_kanji
from app.pacing import paced
from app.text.changes import Change
from app.text.excerpt import Excerpt
from app.text.script import has_kanji, to_hiragana, unvoiced_kana

# Between digits a mark tells 3.5 from 35.
_PUNCTUATION = regex.compile(r"(?!(?<=\d)[.:/\-](?=\d))[^\p{L}\p{N}%+$¥]")
_PASSES = 2
_PLACES_TRIED = 3


def letters(folded: str) -> Excerpt:
    """What counts when answers are compared: no punctuation, one kana script and one case."""
    marks = (Change(*found.span(), "") for found in _PUNCTUATION.finditer(folded))
    kept = Excerpt.whole(folded).replacing(marks)
    return Excerpt(_one_script(kept.text), kept.starts, kept.ends)


class Respeller:
    def __init__(self, answer: Sentence) -> None:
        self._letters = letters(answer.text).text
        self._own = [
            (each, answer.text[each.start : each.end], list(_spellings(answer.text, each)))
            for each in paced(readings_in(Analysis(answer.text)))
        ]
        self._length = len(answer.text)

    def distance(self, text: str) -> int:
        return Indel.distance(self._letters, _compared(text))

    def respelt(self, expected: Sentence) -> str:
        """Kanji never take the place of other kanji, so 暑い stays apart from 熱い."""
        given = {expected.text[a:b]: kana for (a, b), kana in given_readings(expected)}
        text = self._with_own_kanji(expected.text)
        choices: list[Sequence[str]] = []
        position = 0
        for reading in paced(readings_in(Analysis(text))):
            written = text[reading.start : reading.end]
            if written in given:
                reading = reading._replace(ways=(given[written],))
            # A reading that the learner has not written is shown only if there is no other.
            fitting = [each for each in _spellings(text, reading) if each in self._letters]
            sure = reading.ways if len(reading.ways) == 1 else ()
            choices += [[text[position : reading.start]], [written, *fitting, *sure]]
            position = reading.end
        return self._closest([*choices, [text[position:]]])

    def _with_own_kanji(self, text: str) -> str:
        least, searched = self.distance(text), _one_script(text)
        for reading, written, spellings in paced(self._own):
            places = [
                Change(*found.span(), written)
                for spelling in spellings
                if spelling in searched
                for found in re.finditer(re.escape(spelling), searched)
            ]
            expected_at = reading.start * len(text) / self._length
            nearest = sorted(places, key=lambda each: abs(each.start - expected_at))
            for tried in [change.apply(text) for change in nearest[:_PLACES_TRIED]]:
                if (distance := self.distance(tried)) < least:
                    least, text, searched = distance, tried, _one_script(tried)
        return text

    def _closest(self, choices: Sequence[Sequence[str]]) -> str:
        """Settles one word at a time, and the first spelling wins a tie."""
        compared = [list(map(_compared, spellings)) for spellings in choices]
        chosen = [each[0] for each in compared]
        for _ in range(_PASSES):
            for index, spellings in enumerate(compared):
                if len(spellings) > 1:
                    left, right = "".join(chosen[:index]), "".join(chosen[index + 1 :])
                    distances = [Indel.distance(self._letters, left + s + right) for s in spellings]
                    chosen[index] = spellings[distances.index(min(distances))]
        return "".join(
            written[spellings.index(best)]
            for written, spellings, best in zip(choices, compared, chosen, strict=True)
        )


def _spellings(text: str, reading: Reading) -> Iterator[str]:
    """In kana, partly in kana as in 友だち, and with its digits in kanji."""
    written = text[reading.start : reading.end]
    yield from reading.ways
    if (number := NUMBER.match(written)) and (kanji := in_kanji(number[0])):
        yield from {kanji + written[number.end() :]} - {written}
    for cut in range(1, len(written)):
        head, tail = written[:cut], written[cut:]
        for way in reading.ways:
            for at in range(1, len(way)):
                if _may_sound(head, way[:at]) or _may_sound(tail, way[at:]):
                    yield from (head + way[at:], way[:at] + tail)


def _may_sound(kanji: str, kana: str) -> bool:
    sounds = (to_hiragana(word.reading) for word, _ in homographs(kanji) if has_kanji(kanji))
    return unvoiced_kana(kana) in map(unvoiced_kana, sounds)


def _compared(text: str) -> str:
    return _one_script(_PUNCTUATION.sub("", text))


def _one_script(text: str) -> str:
    return re.sub("[A-Z]+", lambda capitals: capitals[0].lower(), to_hiragana(text))
