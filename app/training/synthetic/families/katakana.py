"""Loanwords spelt as the learner hears them."""

from app.japanese.slips import katakana_slips
from app.text.script import to_hiragana
from app.training.synthetic.rules import Rule, Site

_SECOND_SLIP = 0.15
_IN_HIRAGANA = 0.04


def _misspell(site: Site) -> str | None:
    word = site.at(0).word
    if len(word.surface) < 2 or not word.known or word.origin not in ("外", "固"):
        return None
    if site.at(0).has("#固有名詞") and not site.at(0).has("#地名"):
        return None
    if site.usage.frequency(word.surface) < (20 if site.at(0).has("#地名") else 3):
        return None
    if site.rng.random() < _IN_HIRAGANA and len(word.surface) > 2:
        wrong = to_hiragana(word.surface)
    else:
        wrong = _slip(word.surface, site)
        if site.rng.random() < _SECOND_SLIP and len(wrong) > 3:
            wrong = _slip(wrong, site)
    # コンピュータ and コンピューター are both right.
    is_variant = len(word.surface) > 4 and wrong.rstrip("ー") == word.surface.rstrip("ー")
    is_word = site.usage.frequency(wrong) > 0.03 * site.usage.frequency(word.surface)
    if is_variant or is_word or len(wrong) < 2:
        return None
    return wrong


def _slip(text: str, site: Site) -> str:
    slips = katakana_slips(text)
    return site.rng.choices(list(slips), list(slips.values()))[0]


RULES = [Rule(5, "[@katakana]", _misspell)]
