"""Numbers for the judge's categorical features. Stored trees rely on them: only append."""

from zlib import crc32

from app.japanese.morphology import Word
from app.text.script import has_kanji, is_hiragana, is_katakana

_STRINGS = (
    *"はがをにへでとのもやかなだてたいうくっんしるりれらー、。おさねよ",
    *("から", "まで", "より", "です", "ます", "ない", "こと"),
)
_PARTS_OF_SPEECH = (
    *("名詞", "代名詞", "動詞", "形容詞", "形状詞", "副詞", "連体詞", "接続詞", "感動詞"),
    *("助詞", "助動詞", "接頭辞", "接尾辞", "補助記号", "固有名詞", "数詞"),
    *("格助詞", "係助詞", "副助詞", "接続助詞", "終助詞", "準体助詞"),
    *("副詞可能", "サ変可能", "形状詞可能", "助数詞可能"),
)
_STRING_NUMBERS = {string: number for number, string in enumerate(["", *_STRINGS], start=4)}
_POS_NUMBERS = {name: number for number, name in enumerate(_PARTS_OF_SPEECH, start=2)}


def string_number(text: str) -> int:
    """The common function words have a number each; the rest go by script."""
    return _STRING_NUMBERS.get(text) or (
        1 if is_hiragana(text) else 2 if is_katakana(text) else 3 if has_kanji(text) else 0
    )


def part_of_speech(word: Word | None) -> int:
    if word is None:
        return 0
    number = _POS_NUMBERS.get
    return number(word.pos3) or number(word.pos2) or number(word.pos, 1)


def proposer_number(name: str | None) -> int:
    return 1 + crc32(name.encode()) % 101 if name else 0
