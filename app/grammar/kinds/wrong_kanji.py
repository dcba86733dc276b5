"""The wrong kanji: one with the same reading (日記を呼んで) or a like shape (週未)."""

from collections.abc import Iterator

from app.grammar.corruption import Corruption, Match
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.grammar.suspect_span import SuspectSpan
from app.japanese.lexicon import LOOK_ALIKES
from app.japanese.morphology import Word
from app.text.changes import Change
from app.text.script import has_kanji, to_hiragana

_COMMONEST = 5
_HOMOPHONES = 4
_MEANT_BY_SHAPE = {
    wrong: [right for right, others in LOOK_ALIKES.items() if wrong in others]
    for wrong in "".join(LOOK_ALIKES.values())
}


def _convert_wrongly(match: Match) -> str | None:
    word = match.at(0).word
    if not has_kanji(word.surface):
        return None
    kanji = set(filter(has_kanji, word.surface))
    entries = [
        entry
        for entry in match.usage.spelt_in_kanji(word.reading)[:_COMMONEST]
        if entry.lemma != word.lemma
        and set(filter(has_kanji, entry.surface)) != kanji
        and bool(entry.conjugation) == bool(word.conjugation)
        # Another verb with the same particle and noun may make as much sense.
        and not match.usage.phrase_count(
            match.at(-2).word.lemma, match.at(-1).word.surface, entry.lemma
        )
    ]
    if not entries or (len(word.reading) < 2 and not word.conjugation):
        return None
    return match.rng.choices(entries, [entry.frequency**0.5 for entry in entries])[0].surface


def _mistake_shape(match: Match) -> str | None:
    wrong = match.with_character(LOOK_ALIKES)
    return None if wrong is None or len(wrong) < 2 or match.usage.frequency(wrong) else wrong


def look_alikes(suspect: SuspectSpan) -> Iterator[Change]:
    """Only those that make a word of the vocabulary with a neighbouring character or two."""
    sentence = suspect.sentence
    for index in range(suspect.start, suspect.end):
        for right in _MEANT_BY_SHAPE.get(sentence[index], ()):
            words = (
                sentence[max(0, index - before) : index]
                + right
                + sentence[index + 1 : index + 1 + after]
                for before in range(4)
                for after in range(4)
            )
            if any(len(word) > 1 and suspect.vocabulary.frequency(word) for word in words):
                yield Change(index, index + 1, right)


def homophones(suspect: SuspectSpan) -> Iterator[Change]:
    for index in suspect.touched:
        # A wrong conversion often falls apart into two words: 先/正.
        for words in (suspect.parsed.words[index : index + size] for size in (1, 2)):
            if not all(has_kanji(word.surface) and word.pos3 != "人名" for word in words):
                continue
            entries = suspect.vocabulary.spelt_in_kanji("".join(word.reading for word in words))
            surfaces = [surface for surface, lemma in entries if lemma != words[0].lemma]
            for surface in list(dict.fromkeys(surfaces))[:_HOMOPHONES]:
                yield suspect.parsed.change(index, index + len(words), surface)


def kanji(edit: EditContext) -> Reason | None:
    first, stop = edit.index, edit.after
    if not edit.old or not edit.new or stop - first > 2 or not has_kanji(edit.old + edit.new):
        return None
    wrong, right = edit.wrong(first, stop), edit.right(first, stop)
    if edit.word(stop - 1).conjugation:
        stop = edit.past_endings(stop)
    written = edit.as_written(first, stop)
    values = {"wrong": edit.wrong(first, stop), "right": edit.right(first, stop)}
    if _reading(written) == _reading(edit.words[first:stop]):
        both = has_kanji(edit.old) and has_kanji(edit.new)
        return edit.reason("spelling.homophone" if both else "spelling.better", **values)
    if edit.old in tuple(LOOK_ALIKES.get(edit.new, "")):
        return edit.reason("spelling.look_alike", **values)
    if len(edit.old) == len(edit.new) == 1 and stop - first == 1 and len(written) > 1:
        return edit.reason("spelling.word", wrong=wrong, right=right)
    return None


def _reading(words: list[Word]) -> str:
    return to_hiragana("".join(word.reading or word.surface for word in words))


KIND = ErrorKind(
    corruptions=[
        Corruption(1.3, "[#普通名詞|#動詞|@adj|#形状詞+@kanji]", _convert_wrongly),
        Corruption(0.3, "[@kanji|@katakana+!#固有名詞|#数詞]", _mistake_shape),
    ],
    proposers={"look_alike": look_alikes, "homophone": homophones},
    explainers=[kanji],
    precedence=170,
)
