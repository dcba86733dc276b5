"""Which kana of a word's reading belong to its kanji."""

import re
from typing import NamedTuple

from app.text.script import KANJI, to_hiragana

# What does not show its own sound. ヶ is read か or が.
NEEDS_READING = f"{KANJI}ヶヵ0-9０-９A-Za-zＡ-Ｚａ-ｚ"
_RUN = re.compile(f"(?P<unread>[{NEEDS_READING}]+)|.", re.DOTALL)
_MOST_KANA_A_CHARACTER = 5


class Ruby(NamedTuple):
    """`written[start:end]` is read as `kana`."""

    start: int
    end: int
    kana: str


def rubies(written: str, reading: str) -> list[Ruby] | None:
    """た for the 食 of 食べる, given たべる. None if the reading does not fit what is written."""
    sounds = to_hiragana(reading)
    ways: dict[int, list[Ruby]] = {0: []}  # by how much of the reading they have used
    for run in _RUN.finditer(written):
        if not run["unread"]:
            sound = to_hiragana(run[0])
            ways = {used + 1: way for used, way in ways.items() if sounds[used : used + 1] == sound}
            continue
        # 百舌鳥 has fewer kana than kanji, and 1000 than digits.
        least, most = len(run[0]) // 2 + 1, len(run[0]) * _MOST_KANA_A_CHARACTER
        least = 1 if run[0].isascii() else least
        ways = {
            stop: [*way, Ruby(*run.span(), reading[used:stop])]
            for used, way in ways.items()
            for stop in range(used + least, min(used + most, len(reading)) + 1)
        }
    return ways.get(len(reading))
