"""Loanwords spelt as the learner hears them."""

from app.grammar.corruption import Corruption, Match
from app.grammar.kinds.kana.slips import katakana_slips
from app.text.script import to_hiragana

_SECOND_SLIP = 0.15
_IN_HIRAGANA = 0.04


def _misspell(match: Match) -> str | None:
    word = match.at(0).word
    if len(word.surface) < 2 or not word.known or word.origin not in ("外", "固"):
        return None
    if match.at(0).has("#固有名詞") and not match.at(0).has("#地名"):
        return None
    if match.usage.frequency(word.surface) < (20 if match.at(0).has("#地名") else 3):
        return None
    if match.rng.random() < _IN_HIRAGANA and len(word.surface) > 2:
        wrong = to_hiragana(word.surface)
    else:
        wrong = _slip(word.surface, match)
        if match.rng.random() < _SECOND_SLIP and len(wrong) > 3:
            wrong = _slip(wrong, match)
    # コンピュータ and コンピューター are both right.
    is_variant = len(word.surface) > 4 and wrong.rstrip("ー") == word.surface.rstrip("ー")
    is_word = match.usage.frequency(wrong) > 0.03 * match.usage.frequency(word.surface)
    if is_variant or is_word or len(wrong) < 2:
        return None
    return wrong


def _slip(text: str, match: Match) -> str:
    slips = katakana_slips(text)
    return match.rng.choices(list(slips), list(slips.values()))[0]


CORRUPTIONS = [Corruption(5, "[@katakana]", _misspell)]
