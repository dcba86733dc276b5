"""The right word in the wrong characters."""

import re
import unicodedata

from app.correction.explaining.reason import Reason
from app.correction.explaining.site import Site, words_of
from app.correction.proposers.tables import CHINESE_FORMS, LOOK_ALIKES
from app.japanese.morphology import Word
from app.text.script import HIRAGANA, KANJI, has_kanji, is_katakana, to_hiragana

_PUNCTUATION = re.compile("[、。！？「」『』()・…]+")
_HIRAGANA_ONLY = re.compile(f"[{HIRAGANA}]*")
_STEM_AND_OKURIGANA = re.compile(f"([{KANJI}]+)([{HIRAGANA}]*)")
_PARTICLE_SOUNDS = {"は": "わ", "を": "お", "へ": "え"}
_TO_LARGE = str.maketrans("ぁぃぅぇぉっゃゅょ", "あいうえおつやゆよ")
_LENGTHENS = {
    "あ": "あかがさざただなはばぱまやらわゃ",
    "い": "いきぎしじちにひびぴみりえけげせぜてでねへべぺめれ",
    "う": "うくぐすずつぬふぶぷむゆるゅおこごそぞとどのほぼぽもよろょ",
    "え": "えけげせぜてでねへべぺめれ",
    "お": "おこごそぞとどのほぼぽもよろょ",
}


def is_in_hiragana(site: Site) -> bool:
    return _HIRAGANA_ONLY.fullmatch(site.old + site.new) is not None


def punctuation(site: Site) -> Reason | None:
    if not _PUNCTUATION.fullmatch(site.old + site.new):
        return None
    name = "missing" if not site.old else "needless" if not site.new else "better"
    return site.reason(f"punctuation.{name}", wrong=site.old, right=site.new)


def chinese_form(site: Site) -> Reason | None:
    if len(site.old) != len(site.new):
        return None
    changed = [(old, new) for old, new in zip(site.old, site.new, strict=True) if old != new]
    if changed and all(old in CHINESE_FORMS.get(new, "") for old, new in changed):
        return site.reason("spelling.chinese_form", right=site.right(site.index, site.after))
    return None


def particle_spelling(site: Site) -> Reason | None:
    if _PARTICLE_SOUNDS.get(site.new) == site.old and site.word(site.index).pos == "助詞":
        return site.reason("spelling.particle")
    return None


def okurigana(site: Site) -> Reason | None:
    """Kana that the kanji already holds, or kana that were left inside it."""
    index = site.index - (site.at_word_start and not site.new)
    word = site.word(index)
    parts = _STEM_AND_OKURIGANA.fullmatch(word.surface)
    if not parts or site.start != site.offset(index) + len(parts[1]) or not is_in_hiragana(site):
        return None
    reading = to_hiragana(word.reading).removesuffix(parts[2])
    if word.pos in ("動詞", "形容詞", "副詞") and site.old and not site.new:
        if reading.endswith(site.old):
            return site.reason("spelling.okurigana", word=word.base)
    elif not site.old and site.end < site.offset(index) + len(word.base):
        written = _as_written(site, index, index + 1)
        if written[0].lemma == word.lemma and written[0].conjugation != word.conjugation:
            return None
        if written[0].lemma == word.lemma or not written[0].conjugation:
            return site.reason("spelling.okurigana", word=word.base)
    return None


def kana(site: Site) -> Reason | None:
    old, new = to_hiragana(site.old), to_hiragana(site.new)
    index = site.index - (site.at_word_start and not site.new)
    word = site.word(index)
    if site.after > index + 1 or word.pos in ("助詞", "連体詞", "") or has_kanji(site.new):
        return None
    stop = site.past_endings(index + 1) if word.conjugation else index + 1
    first = site.head(index) if word.pos == "助動詞" else index
    stop += site.word(stop).pos == "接尾辞"
    first -= site.word(first - 1).pos == "接頭辞"
    wrong, right = site.wrong(first, stop), site.right(first, stop)
    if (
        not wrong
        or len(right) < 2
        or (site.whole_words and site.new and len(new) > 1 and old != new)
    ):
        return None
    before = to_hiragana(site.corrected[site.offset(index) : site.start][-1:])
    name = _kana_slip(before, old, new)
    if name is None and site.old in tuple(LOOK_ALIKES.get(site.new, "")):
        name = "look_alike"
    small = max(len(old), len(new)) <= (2 if is_katakana(word.surface) else 1)
    if name is None and small and not site.at_word_start and word.pos3 != "副詞可能":
        # If what was written is a word too, the learner may have meant it.
        written = _as_written(site, first, stop)[0]
        is_word = written.known and len(written.surface) >= len(site.wrong(first, index + 1))
        if not is_word and len(word.surface) > 2 and not has_kanji(word.surface + site.old):
            name = "word"
    return site.reason(f"spelling.{name}", wrong=wrong, right=right) if name else None


def _kana_slip(before: str, old: str, new: str) -> str | None:
    def lengthens(vowel: str) -> bool:
        return before != "" and (vowel == "ー" or before in _LENGTHENS.get(vowel, ""))

    if old == new:
        return "script"
    if not old or not new:
        if old + new == "っ":
            return "small_tsu" if new else "no_small_tsu"
        if lengthens(old + new):
            return "long_vowel" if new else "short_vowel"
    elif old == new.translate(_TO_LARGE):
        return "small_kana"
    elif new == old.translate(_TO_LARGE):
        return "large_kana"
    elif len(old) == len(new) == 1 and _unmarked(old) == _unmarked(new):
        return "voicing"
    elif lengthens(old) and lengthens(new):
        return "long_vowel_spelling"
    elif {old, new} in ({"ず", "づ"}, {"じ", "ぢ"}):
        return "same_sound"
    elif {old, new} in ({"そ", "ん"}, {"し", "つ"}) and is_katakana(before):
        return "look_alike"
    return None


def _unmarked(kana: str) -> str:
    return unicodedata.normalize("NFD", kana)[0]


def kanji(site: Site) -> Reason | None:
    first, stop = site.index, site.after
    if not site.old or not site.new or stop - first > 2 or not has_kanji(site.old + site.new):
        return None
    wrong, right = site.wrong(first, stop), site.right(first, stop)
    if site.word(stop - 1).conjugation:
        stop = site.past_endings(stop)
    written = _as_written(site, first, stop)
    values = {"wrong": site.wrong(first, stop), "right": site.right(first, stop)}
    if _reading(written) == _reading(site.words[first:stop]):
        both = has_kanji(site.old) and has_kanji(site.new)
        return site.reason("spelling.homophone" if both else "spelling.better", **values)
    if site.old in tuple(LOOK_ALIKES.get(site.new, "")):
        return site.reason("spelling.look_alike", **values)
    if len(site.old) == len(site.new) == 1 and stop - first == 1 and len(written) > 1:
        return site.reason("spelling.word", wrong=wrong, right=right)
    return None


def _as_written(site: Site, first: int, stop: int) -> list[Word]:
    return words_of(site.wrong(first, stop) + "。")[:-1] or words_of("。")


def _reading(words: list[Word]) -> str:
    return to_hiragana("".join(word.reading or word.surface for word in words))
