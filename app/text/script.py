"""The scripts of Japanese, as character classes and conversions."""

import re
import unicodedata

HIRAGANA = "ぁ-ゖゝゞ"
KATAKANA = "ァ-ヺーヽヾ"
KANJI = "々〆〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
JAPANESE = HIRAGANA + KATAKANA + KANJI
STOPS = "。！？"  # as they are folded

_KANJI = re.compile(f"[{KANJI}]")
_HIRAGANA = re.compile(f"[{HIRAGANA}]")
_JAPANESE = re.compile(f"[{JAPANESE}]")
_ALL_HIRAGANA = re.compile(f"[{HIRAGANA}]+")
_ALL_KATAKANA = re.compile(f"[{KATAKANA}]+")
_KANA_DISTANCE = ord("ァ") - ord("ぁ")
_TO_KATAKANA = {code: code + _KANA_DISTANCE for code in range(ord("ぁ"), ord("ゖ") + 1)}
_TO_HIRAGANA = {katakana: hiragana for hiragana, katakana in _TO_KATAKANA.items()}


def has_kanji(text: str) -> bool:
    return _KANJI.search(text) is not None


def has_japanese(text: str) -> bool:
    return _JAPANESE.search(text) is not None


def count_kanji(text: str) -> int:
    return len(_KANJI.findall(text))


def count_hiragana(text: str) -> int:
    return len(_HIRAGANA.findall(text))


def is_hiragana(text: str) -> bool:
    return _ALL_HIRAGANA.fullmatch(text) is not None


def is_katakana(text: str) -> bool:
    return _ALL_KATAKANA.fullmatch(text) is not None


def to_hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def to_katakana(text: str) -> str:
    return text.translate(_TO_KATAKANA)


def unvoiced_kana(text: str) -> str:
    """Without ゛ and ゜."""
    return re.sub("[\u3099\u309a]", "", unicodedata.normalize("NFD", text))
