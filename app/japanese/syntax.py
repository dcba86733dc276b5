"""The noun before a particle, and the predicate that governs the two."""

from functools import cache
from typing import NamedTuple

from app.japanese.analysis import Analysis
from app.japanese.lexicon import CLASSES, in_kana, is_a
from app.japanese.morphology import Word
from app.japanese.word_classes import is_ending, is_na_adjective, is_noun, is_scrap, starts_noun
from app.text.script import is_hiragana

_LONGEST_COMPOUND = 4
# A noun of several classes is of the last.
_KINDS = ("time", "person", "animal", "place", "event", "tool", "vehicle", "cause", "position")
NOUN_KINDS = {noun: kind for kind in _KINDS for noun in CLASSES[kind]}
NOUN_KINDS |= dict.fromkeys(CLASSES["no_argument"], "unsure")
ANIMATE = ("person", "animal")


class Noun(NamedTuple):
    text: str
    kind: str
    """One of `NOUN_KINDS`, or activity, quantity, thing, or unsure."""


class Predicate(NamedTuple):
    word: Word
    name: str
    """As the learner would look it up: 勉強する."""
    key: str
    """As `frames.tsv` lists it: 勉強."""
    endings: frozenset[str]
    """The lemmas of its endings and helping verbs."""
    describes_noun: bool
    in_conditional: bool
    between: list[Word]
    """What stands between the particle and the predicate."""


def noun_before(parsed: Analysis, stop: int) -> Noun:
    if known := _known_in_kana(parsed, stop):
        return known
    first = stop - 1
    while stop - first < _LONGEST_COMPOUND and _binds(parsed.word(first - 1), parsed.word(first)):
        first -= 1
    kind = _kind(parsed, first, stop)
    owner, link, word = (parsed.word(first + step) for step in (-2, -1, 0))
    if link.surface == "の" and is_noun(owner) and _is_position(word) and not _is_position(owner):
        return Noun(noun_before(parsed, first - 1).text + parsed.span(first - 1, stop), kind)
    return Noun(parsed.span(first, stop), kind)


def _is_position(word: Word) -> bool:
    return NOUN_KINDS.get(word.lemma) == "position"


def _known_in_kana(parsed: Analysis, stop: int) -> Noun | None:
    """The dictionary cuts many a noun in kana into scraps: れい/ぞう/こ."""
    for first in range(max(stop - _LONGEST_COMPOUND, 0), stop - 1):
        text = parsed.span(first, stop)
        if kind := _kinds_by_kana().get(text):
            return Noun(text, kind)
    return None


@cache
def _kinds_by_kana() -> dict[str, str]:
    spelt = ((in_kana(noun), kind) for noun, kind in NOUN_KINDS.items() if kind != "position")
    return {kana: kind for kana, kind in spelt if len(kana) > 3}


def _binds(left: Word, right: Word) -> bool:
    if left.pos == "接頭辞" or left.surface.endswith("曜") or is_scrap(left, right):
        return True
    if right.pos == "接尾辞":
        return is_noun(left) or left.pos in ("動詞", "形容詞", "形状詞")
    if left.pos3.startswith("助数詞") and len(right.surface) > 1:
        return False
    if left.pos3 == "副詞可能" or left.pos == "代名詞" or is_a(left, "bare_time"):
        return False
    return is_noun(left) and is_noun(right) and (right.pos2 != "数詞" or left.pos2 == "数詞")


def _kind(parsed: Analysis, first: int, stop: int) -> str:
    word = parsed.word(stop - 1)
    if not is_noun(word):
        return "unsure"
    kind = NOUN_KINDS.get(parsed.span(stop - 2, stop)) or NOUN_KINDS.get(word.surface)
    kind = kind or NOUN_KINDS.get(word.lemma)
    if any(each.pos2 == "数詞" for each in parsed.words[first : stop - 1]):
        if is_a(word, "clock_or_month"):
            return "time"
        return "place" if word.lemma == "階" else "quantity"
    if kind == "position":
        owner = parsed.word(stop - 3)
        if parsed.word(stop - 2).surface != "の":
            return "place" if first == stop - 1 and word.lemma not in ("前", "中") else "unsure"
        if word.lemma == "前":
            return "place" if NOUN_KINDS.get(owner.lemma) in ("place", *ANIMATE) else "unsure"
        return "place" if NOUN_KINDS.get(owner.lemma) != "time" else "unsure"
    # Kana that the dictionary has cut into scraps may be any word.
    if is_hiragana(word.surface) and (
        len(word.surface) == 1 or (not kind and is_scrap(parsed.word(stop - 2), word))
    ):
        return "unsure"
    if kind:
        return kind
    if word.pos3 in ("地名", "人名"):
        return "place" if word.pos3 == "地名" else "person"
    if word.pos3 in ("副詞可能", "助数詞可能", "助数詞") or word.pos2 == "数詞":
        return "unsure"
    return "activity" if word.pos3.startswith("サ変") else "thing"


def governor(parsed: Analysis, start: int) -> Predicate | None:
    """The first predicate from word `start`, unless something makes its claim doubtful."""
    for index in range(start, len(parsed.words)):
        word, following = parsed.words[index], parsed.word(index + 1)
        if word.pos == "補助記号" and (word.surface != "、" or index > start):
            return None
        if word.pos == "動詞" or _is_adjectival_predicate(parsed, index, index == start):
            predicate = _predicate(parsed, index, parsed.words[start:index])
            # After a comma, a clause that describes a noun has arguments of its own.
            if predicate.describes_noun and parsed.word(start).surface == "、":
                return None
            if word.pos == "動詞" and following.pos == "接尾辞" and not following.conjugation:
                continue
            return predicate
        if word.lemma in ("だ", "です") and word.surface not in ("な", "に"):
            return None
    return None


def _is_adjectival_predicate(parsed: Analysis, index: int, adjacent: bool) -> bool:
    word, following = parsed.words[index], parsed.word(index + 1)
    changes = parsed.word(index + 2 if following.surface == "に" else index + 1).lemma == "成る"
    if word.pos == "形容詞":
        if word.surface.endswith("く"):
            return changes or following.lemma in ("て", "無い", "有る", "は")
        if following.lemma == "て":
            return False
        return not starts_noun(following) or (adjacent and parsed.word(index - 1).surface == "が")
    if not is_na_adjective(word):
        return False
    if following.surface == "な":
        return not starts_noun(parsed.word(index + 2)) or (
            adjacent and parsed.word(index - 1).surface == "が"
        )
    return changes or (following.surface != "に" and following.lemma in ("だ", "です", "で", "。"))


def _predicate(parsed: Analysis, index: int, between: list[Word]) -> Predicate:
    word, before = parsed.words[index], parsed.word(index - 1)
    name, key = word.base, word.lemma
    if word.lemma in ("為る", "出来る") and before.pos in ("名詞", "副詞"):
        if before.pos3.startswith("サ変"):
            name, key = before.surface + word.base, before.lemma
        elif before.pos == "名詞" and before.pos3 != "副詞可能":
            key = ""
    stop = index + 1
    while is_ending(following := parsed.word(stop)) or (
        following.pos == "動詞" and following.pos2 == "非自立可能"
    ):
        stop += 1
    if word.pos == "動詞" and parsed.word(index + 1).pos == "動詞":
        # 持ち帰る and 走り出す need not take what 持つ and 走る take.
        second = parsed.word(index + 1)
        if second.lemma not in ("始める", "続ける", "過ぎる", "為さる"):
            name, key = word.surface + second.base, word.surface + second.base
    endings = frozenset(each.lemma for each in parsed.words[index + 1 : stop])
    describes = starts_noun(parsed.word(stop)) and parsed.word(stop - 1).form.startswith(
        ("連体形", "終止形")
    )
    conditional = parsed.word(stop - 1).surface in ("たら", "ば")
    return Predicate(word, name, key, endings, describes, conditional, between)
