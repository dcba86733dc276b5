"""The forms of い-adjectives, and of the words that are mistaken for them."""

import re

from app.correction.explaining.reason import Reason
from app.correction.explaining.rules.spelling import is_in_hiragana
from app.correction.explaining.site import Site
from app.correction.explaining.syntax import noun_before
from app.correction.explaining.word_classes import inflects_like_i, is_na_adjective, is_noun
from app.japanese.conjugation import paradigm

_I_ENDING = re.compile("い?(く|かっ|けれ)")
_NA_FORMS = [
    ("negative", re.compile("(じゃ|では)(ない|なかった|ありません(でした)?|なく)")),
    ("past", re.compile("でした|だった")),
    ("te", re.compile("で(?![すしは])")),
    ("adverb", re.compile("に")),
]


def i_adjective(site: Site) -> Reason | None:
    if not is_in_hiragana(site):
        return None
    for index in (site.index - site.at_word_start, site.index):
        word = site.word(index)
        forms = paradigm(word.base, word.conjugation) if inflects_like_i(word) else {}
        if not forms or (word.lemma == "無い" and site.at_word_start and index == site.index):
            continue
        is_ii = word.surface.startswith("よ") and word.lemma == "良い"
        if is_ii and site.start == site.offset(index) and site.old.startswith("い"):
            return site.reason("adjective_form.ii", right=site.right(index, _stop(site, index)))
        if site.start >= site.offset(index) + len(forms["stem"]):
            return _form(site, index)
    return None


def _stop(site: Site, index: int) -> int:
    following = site.word(index + 1)
    joined = following.lemma in ("無い", "有る", "成る", "過ぎる", "そう", "さ")
    return max(site.past_endings(index + 1 + joined), site.after)


def _form(site: Site, index: int) -> Reason | None:
    word, following = site.word(index), site.word(index + 1)
    first, stop = site.head(index), _stop(site, index)
    inside = site.start < site.offset(index + 1)
    if not inside and (site.new not in ("", "て") or word.form.startswith(("終止形", "連体形"))):
        return None
    if word.surface.endswith("かっ"):
        name = "conditional" if following.surface == "たら" else "past"
    elif word.surface.endswith("けれ"):
        name = "conditional"
    elif word.form.startswith("語幹"):
        name = "stem" if following.lemma in ("過ぎる", "そう", "さ") else ""
    elif not word.surface.endswith("く"):
        name = "final_i" if (site.old, site.new) == ("", "い") else ""
    elif following.lemma in ("無い", "有る") or site.rest.startswith("はな"):
        name = "negative"
    elif following.lemma == "て":
        name = "te"
    elif following.pos == "助詞":
        name = ""
    else:
        name = "adverb" if following.pos == "動詞" or site.old in ("い", "いに", "に") else ""
    if not name:
        return None
    return site.reason(
        f"adjective_form.{name}",
        adjective=site.right(first, index) + word.base,
        wrong=site.wrong(first, stop),
        right=site.right(first, stop),
        ending=following.base,
    )


def na_adjective(site: Site) -> Reason | None:
    """きれい and きらい lose their own い when they are taken for い-adjectives."""
    index = site.index - site.at_word_start
    word = site.word(index)
    adjective = is_na_adjective(word)
    if not (adjective or is_noun(word)) or not is_in_hiragana(site):
        return None
    if site.corrected[site.start : site.offset(index + 1)] not in ("", "い"):
        return None
    name = noun_before(site, index + 1).text
    ending_dropped = adjective and site.at_word_start and site.old in ("い", "な") and not site.new
    if ending_dropped and site.following.lemma in ("です", "だ"):
        return site.reason("adjective_form.na_bare", word=name)
    as_i_adjective = _I_ENDING.match(site.sentence, site.start)
    for form, pattern in _NA_FORMS:
        if not (match := pattern.match(site.corrected, site.offset(index + 1))):
            continue
        fitting = {"adverb": ("", "な", "で", "だ", "い"), "te": ("と", "だで", "な", "だと")}
        if site.end > match.end():
            return None
        if as_i_adjective or (
            word.pos == "形状詞" and site.new and site.old in fitting.get(form, ())
        ):
            key = f"adjective_form.na_{form}" if adjective else "copula.noun_ending"
            return site.reason(key, word=name, right=name + match[0])
    return None
