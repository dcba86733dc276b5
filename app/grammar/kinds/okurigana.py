"""Kana after a kanji, one too many or too few: 作くる, 食る."""

import re
from collections.abc import Iterator

from app.grammar.corruption import Corruption, Match
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.grammar.suspect_span import SuspectSpan
from app.japanese.morphology import analyse
from app.text.changes import Change
from app.text.script import HIRAGANA, KANJI, has_kanji, is_hiragana, to_hiragana

_STEM_AND_OKURIGANA = re.compile(f"([{KANJI}]+)([{HIRAGANA}]*)")


def _misplace(match: Match) -> str | None:
    word = match.at(0).word
    kanji, ending = word.base[:1], word.base[1:]
    reading = to_hiragana(word.base_reading).removesuffix(ending)
    if not has_kanji(kanji) or not is_hiragana(ending) or not word.surface.startswith(kanji):
        return None
    wrongs = []
    if len(reading) > 1:
        wrongs.append(kanji + reading[-1] + ending)
    if len(ending) > 1 and len(word.surface) > 1:
        wrongs.append(kanji + ending[1:])
    if not wrongs:
        return None
    base = match.rng.choice(wrongs)
    # The dictionary knows the permitted variants, such as 行なう and 終る.
    if len(analyse(base)) == 1:
        return None
    if len(base) > len(word.base):
        return base[:2] + word.surface[1:]
    return kanji + word.surface[2:]


def redivided(suspect: SuspectSpan) -> Iterator[Change]:
    """Drops a kana that the kanji already holds (作くる), or adds a missing one (食る)."""
    sentence = suspect.sentence
    for index in range(max(1, suspect.start - 1), min(suspect.end + 1, len(sentence))):
        kanji, kana = sentence[index - 1], sentence[index]
        if not has_kanji(kanji) or not is_hiragana(kana):
            continue
        additions = []
        for ending, reading in suspect.vocabulary.okurigana(kanji):
            if reading.endswith(kana) and sentence.startswith(ending, index + 1):
                yield Change(index, index + 1, "")
                break
            if sentence.startswith(ending[1:], index) and not sentence.startswith(ending, index):
                additions.append(ending[0])
        for addition in list(dict.fromkeys(additions))[:2]:
            yield Change(index, index, addition)


def okurigana(edit: EditContext) -> Reason | None:
    """Kana that the kanji already holds, or kana that were left inside it."""
    index = edit.index - (edit.at_word_start and not edit.new)
    word = edit.word(index)
    parts = _STEM_AND_OKURIGANA.fullmatch(word.surface)
    if not parts or edit.start != edit.offset(index) + len(parts[1]) or not edit.in_hiragana:
        return None
    reading = to_hiragana(word.reading).removesuffix(parts[2])
    if word.pos in ("動詞", "形容詞", "副詞") and edit.old and not edit.new:
        if reading.endswith(edit.old):
            return edit.reason("spelling.okurigana", word=word.base)
    elif not edit.old and edit.end < edit.offset(index) + len(word.base):
        written = edit.as_written(index, index + 1)
        if written[0].lemma == word.lemma and written[0].conjugation != word.conjugation:
            return None
        if written[0].lemma == word.lemma or not written[0].conjugation:
            return edit.reason("spelling.okurigana", word=word.base)
    return None


KIND = ErrorKind(
    corruptions=[Corruption(1.0, "[#動詞|@adj|#形状詞|#副詞+@kanji]", _misplace)],
    proposers={"okurigana": redivided},
    explainers=[okurigana],
    precedence=110,
)
