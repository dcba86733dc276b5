"""The ways in which learners misspell a word in kana, each with a weight."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from app.text.script import to_hiragana, to_katakana


def _both_ways(pairs: str) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for one, other in (pair.split("/") if "/" in pair else [*pair] for pair in pairs.split()):
        table.setdefault(one, []).append(other)
        table.setdefault(other, []).append(one)
    return table


_VOICING = _both_ways(
    "かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ てで とど つず "
    "はば ひび ふぶ へべ ほぼ ばぱ びぴ ぶぷ べぺ ぼぽ ふぷ"
)
_SIZES = dict(zip("ゃゅょっぁぃぅぇぉ", "やゆよつあいうえお", strict=True))
_HIRAGANA_SOUNDS = _both_ways("つす ずづ じぢ ゅょ らだ れで ろど しち わは ぬめ るろ さち ねれ")
_KATAKANA_SOUNDS = _both_ways(
    "シツ ソン ラロ ラレ ルロ ルリ レリ アオ アエ カコ"
    " カキ タト トツ ドズ ドダ バボ ビベ ブボ ムン "
    "クコ クキ マモ ナノ スツ スセ ジズ ジゼ ミメ フホ ュョ ャュ ティ/テ ティ/チ ディ/デ ディ/ジ "
    "ファ/ハ フィ/ヒ フォ/ホ フェ/ヘ シャ/サ キャ/カ ジェ/ゼ ウィ/イ チャ/タ ュー/ュウ ョー/ョウ"
)
_VOWELS = {
    kana: row[0]
    for row in [
        "あかがさざただなはばぱまやらわゃぁ",
        "いきぎしじちにひびぴみりぃ",
        "うくぐすずつぬふぶぷむゆるゅ",
        "えけげせぜてでねへべぺめれぇ",
        "おこごそぞとどのほぼぽもよろょぉ",
    ]
    for kana in row
}
_LENGTHENERS = {"あ": "あ", "い": "い", "う": "う", "え": "いえ", "お": "うお"}
_DOUBLES = "かきくけこさしすせそたちつてとぱぴぷぺぽ"


def is_long_vowel(kana: str, following: str) -> bool:
    return following in tuple(_LENGTHENERS.get(_VOWELS.get(kana, ""), ""))


@lru_cache(maxsize=20_000)
def hiragana_slips(word: str) -> Mapping[str, float]:
    return _gather(word, [*_shared_slips(word), *_hiragana_only(word)])


@lru_cache(maxsize=20_000)
def katakana_slips(word: str) -> Mapping[str, float]:
    shared = [(to_katakana(wrong), weight) for wrong, weight in _shared_slips(to_hiragana(word))]
    return _gather(word, [*shared, *_katakana_only(word)])


def _gather(word: str, slips: list[tuple[str, float]]) -> dict[str, float]:
    weights: dict[str, float] = {}
    for wrong, weight in slips:
        if wrong != word:
            weights[wrong] = weights.get(wrong, 0.0) + weight
    return weights


def _shared_slips(word: str) -> Iterator[tuple[str, float]]:
    for i, kana in enumerate(word):
        head, tail = word[:i], word[i + 1 :]
        yield head + tail, 8.0 if kana == "っ" else 2.0 if kana in "んゃゅょぃ" else 0.25
        yield head + kana + kana + tail, 0.08
        yield head + tail[:1] + kana + tail[1:], 0.2
        for other in _VOICING.get(kana, ()):
            yield head + other + tail, 1.0
        if kana in _SIZES:
            yield head + _SIZES[kana] + tail, 2.0
        if kana in _DOUBLES and head and head[-1] not in "っんー":
            yield head + "っ" + kana + tail, 1.0


def _hiragana_only(word: str) -> Iterator[tuple[str, float]]:
    for i, kana in enumerate(word):
        head, tail = word[:i], word[i + 1 :]
        for other in _HIRAGANA_SOUNDS.get(kana, ()):
            yield head + other + tail, 0.4
        vowel = _VOWELS.get(kana, "")
        if is_long_vowel(kana, tail[:1]):
            yield head + kana + tail[1:], 6.0
            if vowel == "お":
                yield head + kana + ("お" if tail[0] == "う" else "う") + tail[1:], 1.5
        elif vowel in ("う", "お") and kana != vowel:
            yield head + kana + "う" + tail, 3.0 if kana in "ゅょ" else 0.6
        if kana in "なにぬねの" and head and head[-1] != "ん":
            yield head + "ん" + kana + tail, 0.5


def _katakana_only(word: str) -> Iterator[tuple[str, float]]:
    for i, kana in enumerate(word):
        head, tail = word[:i], word[i + 1 :]
        for size in (1, 2):
            for other in _KATAKANA_SOUNDS.get(word[i : i + size], ()):
                yield head + other + word[i + size :], 0.8 * size
        if kana == "ー":
            yield head + tail, 8.0
            yield head + "一" + tail, 0.3
            if tail:
                yield head + "ッ" + tail, 0.7
                yield head + tail[0] + "ー" + tail[1:], 1.5
        elif kana == "ッ":
            yield head + "ー" + tail, 1.5
        elif kana != "ン" and not tail.startswith(tuple("ーッャュョァィェォ")):
            yield head + kana + "ー" + tail, 0.7
