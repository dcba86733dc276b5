"""A counter that does not fit the thing counted."""

from collections.abc import Iterator

from app.correction.textbook.parsed import KNOWLEDGE, Parsed, is_a
from app.japanese.morphology import Word
from app.text.changes import Change
from app.text.script import is_hiragana

_WORDS_OF_THEIR_OWN = ("一人", "二人")
# For each noun, its usual counter and those that are surely wrong.
_COUNTERS: dict[str, tuple[str, list[str]]] = {
    noun: (group["right"], group["wrong"].split())
    for group in KNOWLEDGE["counted"]
    for noun in group["nouns"].split()
}


def wrong_counter(parsed: Parsed) -> Iterator[Change]:
    for index, word in enumerate(parsed.words):
        if word.surface in _WORDS_OF_THEIR_OWN:
            first, (numeral, counter) = index, (word.surface[0], word.surface[1])
        elif _is_figure(parsed[index - 1]) and word.pos2 != "数詞":
            first, numeral, counter = index - 1, "", word.surface
            while parsed[first - 1].pos2 == "数詞":
                first -= 1
        else:
            continue
        noun = _counted(parsed, first, index + 1)
        if noun is not None:
            found = _COUNTERS.get(parsed[noun].lemma) or _COUNTERS.get(parsed[noun].surface)
            if found and counter in found[1]:
                yield parsed.change(index, index + 1, numeral + found[0])


def _is_figure(word: Word) -> bool:
    """The ふた of ふたつ goes with no other counter."""
    return word.pos2 == "数詞" and not is_hiragana(word.surface)


def _counted(parsed: Parsed, first: int, stop: int) -> int | None:
    """The noun of 猫が三匹いる or 三匹の猫が, where the number cannot belong to another."""
    if parsed[stop].surface == "の":
        # 二人の猫 is two people's cat, and 二匹の写真 a picture of two animals.
        is_owner = parsed[stop - 1].surface.endswith(("人", "匹", "冊", "台"))
        is_whole = parsed[stop + 2].surface in ("が", "を")
        return stop + 1 if is_whole and not is_owner else None
    first -= parsed[first - 1].surface == "、"
    after = stop + (parsed[stop].surface in ("も", "だけ", "しか", "ぐらい", "くらい"))
    is_floating = is_a(parsed[after], "counting")
    is_marked = parsed[first - 1].surface in ("が", "を", "は")
    return first - 2 if is_floating and is_marked and parsed.stands_alone(first - 2) else None
