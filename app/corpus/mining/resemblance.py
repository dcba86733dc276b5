"""Whether one text could be a correction of another."""

import re
from functools import lru_cache

from rapidfuzz.distance import Indel

from app.japanese.morphology import Word, analyse
from app.text.folding import fold_text
from app.text.script import KANJI, KATAKANA, has_japanese, is_hiragana, to_katakana

_COMPARED_CHARACTERS = 400
# Any two polite sentences have these in common.
_ENDING = re.compile(
    r"(?:て(?:い|くだ)?)?(?:ま(?:す|した|せん|しょう)|で(?:す|した)|さい)?[かねよ]?\W*$"
)
_LONGEST_ENDING = 16
_OF_A_WORD = re.compile(f"[{KANJI}]|[{KATAKANA}]{{2}}")
_CONTENT = ("名詞", "動詞", "形容詞", "形状詞", "副詞")
_LIGHT_VERBS = ("為る", "有る", "居る", "成る", "無い", "下さる")
_STOPPED = re.compile(r"[。．.！!？?][」』）)\W]*$")
_QUESTION = re.compile(r"(?:[すたん]か|[?？])\W*$")
_ANSWER = re.compile("(?:はい|いいえ|ええ|うん)、")
_LONGEST_LABEL = 20
_MUCH_ALIKE, _NEARLY_THE_SAME = 0.65, 0.75
_ALIKE, _ALIKE_IN_SOUND, _SHARED_WORDS = 0.5, 0.6, 0.4


def resemblance(first: str, second: str) -> float:
    """From 0 to 1, by their characters."""
    return Indel.normalized_similarity(_stem(first), _stem(second))


def are_related(first: str, second: str) -> bool:
    """By their characters, their sound or their words. A free rewriting is related too."""
    asks = [_QUESTION.search(text[-_LONGEST_ENDING:]) is not None for text in (first, second)]
    first, second = _stem(first), _stem(second)
    likeness = Indel.normalized_similarity(first, second)
    # An answer has the words of its question.
    if asks[0] != asks[1] and (
        likeness < _NEARLY_THE_SAME or any(map(_ANSWER.match, (first, second)))
    ):
        return False
    if likeness >= _ALIKE:
        return True
    if not (has_japanese(first) and has_japanese(second)):
        return False
    words = analyse(first), analyse(second)
    if Indel.normalized_similarity(*map(_sound, words)) >= _ALIKE_IN_SOUND:
        return True
    return _overlap(*map(_lemmas, words)) or _overlap(
        set(_OF_A_WORD.findall(first)), set(_OF_A_WORD.findall(second))
    )


def is_same_but_mended(first: str, second: str) -> bool:
    """Much alike, and about the same things, so that no place in a text is needed to pair them."""
    has_same_words = set(_OF_A_WORD.findall(first)) == set(_OF_A_WORD.findall(second))
    return has_same_words and first != second and resemblance(first, second) >= _MUCH_ALIKE


def content_words(text: str) -> set[str]:
    return _lemmas(analyse(fold_text(text[:_COMPARED_CHARACTERS])))


def has_stop(text: str) -> bool:
    return _STOPPED.search(text[-_LONGEST_ENDING:]) is not None


@lru_cache(maxsize=4096)
def _ends_in_a_predicate(label: str) -> bool:
    words = analyse(fold_text(label))
    return (
        len(words) > 1
        and is_hiragana(label[-1])
        and (
            words[-1].pos2 == "終助詞"
            or words[-1].form.startswith(("終止形", "連体形", "意志推量形", "命令形"))
        )
    )


def is_sentence(text: str) -> bool:
    """As opposed to a header, a name, a title or a word."""
    return has_japanese(text) and (
        has_stop(text) or len(text) > _LONGEST_LABEL or _ends_in_a_predicate(text)
    )


def _stem(text: str) -> str:
    text = fold_text(text[:_COMPARED_CHARACTERS])
    ending = _ENDING.search(text, max(0, len(text) - _LONGEST_ENDING))
    return (text[: ending.start()] if ending else text) or text


def _sound(words: list[Word]) -> str:
    return "".join(word.reading or to_katakana(word.surface) for word in words)


def _lemmas(words: list[Word]) -> set[str]:
    return {
        word.lemma or word.surface
        for word in words
        if word.pos in _CONTENT and word.lemma not in _LIGHT_VERBS
    }


def _overlap(first: set[str], second: set[str]) -> bool:
    shared = len(first & second)
    return shared > 0 and 2 * shared >= _SHARED_WORDS * (len(first) + len(second))
