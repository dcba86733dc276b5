"""だ, な and です where they are missing, needless or mistaken."""

import re

from app.correction.explaining.reason import Reason
from app.correction.explaining.site import Site
from app.correction.explaining.syntax import noun_before
from app.correction.explaining.word_classes import (
    ends_plain_clause,
    inflects_like_i,
    is_na_adjective,
    is_noun,
)

_TAKES_NA = re.compile("ので|のに|んです|のです|んだ|のだ")
_TAKES_DA = re.compile("から|けれど|けど|そう|し|と|が")
_DROPS_DA = re.compile("でしょう|だろう|かもしれ|かも知れ|らしい|みたい|です|でした|なら|かどうか")


def copula(site: Site) -> Reason | None:
    if site.swap_position("たでした", "たです") and site.corrected.endswith(
        "かったで", 0, site.start
    ):
        return site.reason("copula.past_twice")
    nominal = is_noun(site.previous) or is_na_adjective(site.previous)
    if nominal and site.at_word_start:
        return _after_noun(site, noun_before(site, site.index).text)
    return _after_verb_or_adjective(site) if site.whole_words and not site.new else None


def _after_noun(site: Site, word: str) -> Reason | None:
    if site.swap_position("ま", "で") == site.start and site.word(site.index).lemma == "です":
        return site.reason("copula.not_masu", word=word)
    if site.new == "な" and site.old in ("", "だ") and (ending := _TAKES_NA.match(site.rest)):
        return site.reason("copula.na_before", word=word, ending=ending[0])
    da_added = site.new == "だ" and site.old in ("", "な", "の") and site.whole_words
    if da_added and (ending := _TAKES_DA.match(site.rest)):
        return site.reason("copula.da_before", word=word, ending=ending[0])
    if site.old in ("だ", "な") and not site.new and (ending := _DROPS_DA.match(site.rest)):
        return site.reason("copula.direct", word=word, ending=ending[0])
    return None


def _after_verb_or_adjective(site: Site) -> Reason | None:
    previous = site.previous
    first = site.head(site.index - 1)
    word = site.right(first, site.index)
    polite = any(each.lemma in ("ます", "です") for each in site.words[first : site.index])
    if site.old in ("です", "だ") and polite:
        return site.reason("copula.already_polite", word=word)
    if site.old not in ("だ", "な") or not ends_plain_clause(previous):
        return None
    if site.old == "な" and not (_TAKES_NA.match(site.rest) or _TAKES_DA.match(site.rest)):
        return None
    if previous.pos == "形容詞" and previous.lemma != "無い":
        return site.reason("copula.after_adjective", word=word)
    if site.word(first).pos == "動詞" or inflects_like_i(previous):
        return site.reason("copula.after_plain_form", word=word)
    return None
