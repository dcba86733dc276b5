"""How a number is written and read, by itself and with a counter."""

import re

from app.japanese.lexicon import COUNTED, NUMERALS, OTHER_READINGS
from app.text.script import to_hiragana

_DIGITS = "〇一二三四五六七八九"
_PLACES = {"千": 1000, "百": 100, "十": 10}
_MYRIADS = {"億": 10**8, "万": 10**4}
_UNIT_READINGS = {"百": "ひゃく", "千": "せん", "万": "まん", "億": "おく", "何": "なん"}
_LARGEST = 10**12 - 1
NUMBER = re.compile(f"[0-9{_DIGITS}十百千万億]+|何[十百千万]?")

# The sound that closes up into っ, and the consonants before which it does.
_CLOSES_UP = {
    "いち": "ksth",
    "はち": "ksth",
    "じゅう": "ksth",
    "ろく": "kh",
    "ゃく": "kh",
}
_ROWS = {"k": "かきくけこ", "s": "さしすせそ", "t": "たちつてと", "h": "はひふへほ"}
_HALF_VOICED = str.maketrans("はひふへほ", "ぱぴぷぺぽ")
_VOICED = str.maketrans("かきくけこさしすせそはひふへほ", "がぎぐげござじずぜぞばびぶべぼ")


def in_kanji(number: str) -> str | None:
    """二十五 for 25, and 三万 for 3万. None where it is no plain whole number."""
    if (value := _value(number)) is None:
        return None if re.search("[0-9]", number) else number
    text = ""
    for myriad, size in (*_MYRIADS.items(), ("", 1)):
        group, value = divmod(value, size)
        digits = ""
        for place, unit in _PLACES.items():
            digit, group = divmod(group, unit)
            digits += (_DIGITS[digit] if digit > 1 else "") + place if digit else ""
        digits += _DIGITS[group] if group else ""
        text += digits + myriad if digits else ""
    return text or _DIGITS[0]


def number_readings(number: str, counter: str = "", counter_kana: str = "") -> list[str]:
    """The usual one first. `number` is as `in_kanji` writes it."""
    if listed := _listed(number + counter):
        return listed
    *earlier, last = re.findall(f"[{_DIGITS}何][百千]|.", number)
    head = "".join(_alone(part)[0] for part in earlier)
    # 十一人 is not じゅうひとり, but 十四日 is じゅうよっか.
    ends_as_listed = last + counter not in ("一人", "二人") and (counter != "日" or last == "四")
    tails = _listed(last + counter) if ends_as_listed else []
    sounds = _alone(last)[:1] if counter and last != "七" else _alone(last)
    tails = tails or [each for sound in sounds for each in _joined(sound, counter_kana)]
    return [head + tail for tail in tails]


def _value(number: str) -> int | None:
    total = 0
    written = re.fullmatch("(?:([0-9]{1,4})億)?(?:([0-9]{1,4})万)?(0|[1-9][0-9]{0,11})?", number)
    if not written:
        return None
    for digits, size in zip(written.groups("0"), (*_MYRIADS.values(), 1), strict=True):
        total += int(digits) * size
    return total if total <= _LARGEST else None


def _listed(written: str) -> list[str]:
    readings = [*filter(None, [COUNTED.get(written)]), *OTHER_READINGS.get(written, ())]
    return readings + [each.replace("じゅっ", "じっ") for each in readings if "じゅっ" in each]


def _alone(part: str) -> list[str]:
    """A numeral, or one with 百 or 千."""
    sounds = NUMERALS | _UNIT_READINGS
    if len(part) == 1:
        return [*filter(None, [sounds.get(part)]), *OTHER_READINGS.get(part, ())]
    return OTHER_READINGS.get(part) or [sounds.get(part[0], "") + sounds[part[1]]]


def _joined(sound: str, counter: str) -> list[str]:
    """Where the sound change depends on the counter, both ways are given."""
    counter = to_hiragana(counter)
    row = next((name for name, kana in _ROWS.items() if counter.startswith(tuple(kana))), "-")
    half_voiced = counter[:1].translate(_HALF_VOICED) + counter[1:]
    for ending, rows in _CLOSES_UP.items():
        if sound.endswith(ending) and row in rows:
            closed = [sound[:-1] + "っ" + half_voiced]
            closed += [sound[:-2] + "っ" + half_voiced] if ending == "じゅう" else []
            return closed + ([sound + counter] if ending == "はち" else [])
    if sound.endswith("ん") and row != "-":
        voiced = counter[:1].translate(_VOICED) + counter[1:]
        return list(dict.fromkeys(sound + each for each in (counter, voiced, half_voiced)))
    return [sound + counter]
