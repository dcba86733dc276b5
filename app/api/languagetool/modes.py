"""LanguageTool's `mode`, which divides the matches in two.

An editor sends changed paragraphs for the one half, and the whole text for the other. Only the
hint that a sentence strays from the text's register needs the whole text.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal

from app.correction.edits import Correction, Hint
from app.correction.findings import Marked
from app.correction.reporting import hints_of
from app.correction.restyling import with_strays_hinted
from app.correction.sentence import japanese_sentences

Mode = Literal["all", "allButTextLevelOnly", "textLevelOnly"]
_Place = tuple[int, int, str]


async def correction_in(
    mode: Mode,
    text: str,
    correct: Callable[[], Awaitable[Correction]],
    find_strays: Callable[[], Awaitable[set[_Place]]],
) -> Correction:
    """With the hints of this mode and all edits, since hints give way to those in every mode."""
    if mode == "textLevelOnly":
        if not (strays := await find_strays()):
            return Correction(text, text, model="", edits=(), hints=())
        correction = await correct()
        return replace(correction, hints=tuple(h for h in correction.hints if _place(h) in strays))
    correction = await correct()
    if mode == "all" or all(hint.type != "politeness" for hint in correction.hints):
        return correction
    strays = await find_strays()
    return replace(correction, hints=tuple(h for h in correction.hints if _place(h) not in strays))


def strays_in(text: str) -> set[_Place]:
    """Where the text strays as it is written, which takes no model to see."""
    uncorrected = [Marked(sentence, [], []) for sentence in japanese_sentences(text)]
    return set(map(_place, hints_of(text, with_strays_hinted(uncorrected, "en"), ())))


def _place(hint: Hint) -> _Place:
    return hint.start, hint.end, hint.type
