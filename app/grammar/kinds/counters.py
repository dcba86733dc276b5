"""Counters: the wrong one for the thing, misread, or confused with a point in time."""

import re
from collections.abc import Iterator

from app.grammar.corruption import Corruption, Match, followed_by, rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.analysis import Analysis
from app.japanese.lexicon import COUNTED, COUNTERS, NUMERALS, is_a
from app.japanese.morphology import Word
from app.text.changes import Change
from app.text.script import is_hiragana

_MISREADINGS = {
    reading: NUMERALS[written[0]] + kana[0]
    for written, reading in COUNTED.items()
    # なな, はち and しち each have a following.
    if (kana := COUNTERS[written[1:]]["kana"].split()) and written[0] not in "七八"
}
_BY_NOUN = {noun: c for c, entry in COUNTERS.items() for noun in entry.get("nouns", "").split()}
_WORDS_OF_THEIR_OWN = ("一人", "二人")
_QUANTITY = re.compile("([0-9一二三四五六七八九十百千何]+)(.+)")


def _misread(match: Match) -> str | None:
    return _MISREADINGS.get(match.at(0).word.surface + match.at(1).word.surface)


def _counts_a_named_thing(match: Match) -> bool:
    return match.at(-2).has("が", "を", "は", "も") or match.at(1).has("の")


_CORRUPTIONS = [
    Corruption(90, "[一|二|三|四|五|六|九|十 本|匹|杯|分|人|日|個|回|冊|歳|時|月]", _misread),
    rewrite(21, "@person が|は|を|も #数詞 [人]", "つ 個 匹 枚*0.3"),
    rewrite(12, "#数詞 [人] の @person", "つ 個 匹*0.5"),
    rewrite(38, "#数詞 [匹|頭|羽]", "人*3 個 つ 枚*0.3 本*0.3", _counts_a_named_thing),
    rewrite(30, "#数詞 [冊]", "本*3 枚 台*0.3", _counts_a_named_thing),
    rewrite(21, "#数詞 [枚]", "本 冊 台*0.5 匹*0.3", _counts_a_named_thing),
    rewrite(21, "#数詞 [台]", "本 枚 匹*0.3", _counts_a_named_thing),
    rewrite(15, "#数詞 [本]", "枚 冊 匹*0.5", _counts_a_named_thing),
    rewrite(15, "#数詞 [杯]", "枚 冊", _counts_a_named_thing),
    rewrite(8, "#数詞 [時] に|ごろ|頃|半|から", "時間"),
    rewrite(21, "#数詞 [時間]", "時", followed_by("=掛かる", "=待つ", within=3)),
    rewrite(21, "#数詞 時間|分 [くらい|ぐらい|ほど] #動詞", "ごろ"),
    rewrite(12, "#数詞 [週間]", "週時間*0.2 周間 週刊"),
    rewrite(12, "#数詞 [ヶ月|か月|カ月|ヵ月] 間|前|後|くらい|ぐらい", "月"),
    rewrite(9, "#数詞 [歳|才] です|の|に", "年歳 際"),
    rewrite(8, "#数詞 年 [] 前 に", "間の"),
    rewrite(3, "[一人|二人] で|の|が|は", "{0}つ"),
    rewrite(21, "#数詞 番 [目] に @adj", "-"),
]


def wrong_counter(parsed: Analysis) -> Iterator[Change]:
    for index, word in enumerate(parsed.words):
        if word.surface in _WORDS_OF_THEIR_OWN:
            first, (numeral, counter) = index, (word.surface[0], word.surface[1])
        elif _is_figure(parsed.word(index - 1)) and word.pos2 != "数詞":
            first, numeral, counter = index - 1, "", word.surface
            while parsed.word(first - 1).pos2 == "数詞":
                first -= 1
        else:
            continue
        noun = _counted(parsed, first, index + 1)
        if noun is not None:
            found = _BY_NOUN.get(parsed.word(noun).lemma) or _BY_NOUN.get(parsed.word(noun).surface)
            if found and counter in COUNTERS[found]["wrong"].split():
                yield parsed.change(index, index + 1, numeral + found)


def _is_figure(word: Word) -> bool:
    """The ふた of ふたつ goes with no other counter."""
    return word.pos2 == "数詞" and not is_hiragana(word.surface)


def _counted(parsed: Analysis, first: int, stop: int) -> int | None:
    """The noun of 猫が三匹いる or 三匹の猫が, where the number cannot belong to another."""
    if parsed.word(stop).surface == "の":
        # 二人の猫 is two people's cat, and 二匹の写真 a picture of two animals.
        is_owner = parsed.word(stop - 1).surface.endswith(("人", "匹", "冊", "台"))
        is_whole = parsed.word(stop + 2).surface in ("が", "を")
        return stop + 1 if is_whole and not is_owner else None
    first -= parsed.word(first - 1).surface == "、"
    after = stop + (parsed.word(stop).surface in ("も", "だけ", "しか", "ぐらい", "くらい"))
    is_floating = is_a(parsed.word(after), "counting")
    is_marked = parsed.word(first - 1).surface in ("が", "を", "は")
    return first - 2 if is_floating and is_marked and parsed.stands_alone(first - 2) else None


def counter(edit: EditContext) -> Reason | None:
    # 一人 and 二人 are single words.
    first = edit.index - (edit.previous.pos2 == "数詞")
    right, wrong = (
        _QUANTITY.fullmatch(side(first, edit.after)) for side in (edit.right, edit.wrong)
    )
    if not right or not wrong or right[1] != wrong[1]:
        return None
    meant, written = _spelt(right[2]), _spelt(wrong[2])
    if len(meant) != 1 or not written or meant == written or "en" not in meant[0]:
        return None
    return edit.reason("word_choice.counter", right=right[2], things=meant[0])


def _spelt(text: str) -> list[dict[str, str]]:
    return [entry for name, entry in COUNTERS.items() if text in (name, *entry["kana"].split())]


KIND = ErrorKind(
    corruptions=_CORRUPTIONS, rules={"counter": wrong_counter}, explainers=[counter], precedence=30
)
