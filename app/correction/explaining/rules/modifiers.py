"""の, な or nothing between a word and the noun that it describes."""

from app.correction.explaining.reason import Reason
from app.correction.explaining.site import Site
from app.correction.explaining.syntax import noun_before
from app.correction.explaining.word_classes import (
    ends_plain_clause,
    is_listed,
    is_na_adjective,
    is_noun,
    is_scrap,
    starts_noun,
)


def link_to_noun(site: Site) -> Reason | None:
    if not site.whole_words:
        return None
    noun_added = site.new in ("の", "こと") and not site.old and ends_plain_clause(site.previous)
    if (
        noun_added
        and site.following.pos == "助詞"
        and site.word(site.head(site.index - 1)).pos == "動詞"
    ):
        return site.reason("modifier.nominaliser", right=_with_neighbours(site))
    describes = starts_noun(site.following) or site.following.lemma == "様"
    describes &= site.following.surface != "そう"
    name = _name(site) if describes else None
    if name is None:
        return None
    word = site.right(site.head(site.index - 1), site.index)
    if is_noun(site.previous) or site.previous.pos == "接尾辞":
        word = noun_before(site, site.index).text
    stop = site.after + 1
    while (
        site.word(stop - 1).pos == "接頭辞"
        or site.word(stop).pos == "接尾辞"
        or is_scrap(site.word(stop - 1), site.word(stop))
    ):
        stop += 1
    right = word + site.right(site.index, stop)
    return site.reason(f"modifier.{name}", word=word, right=right)


def _name(site: Site) -> str | None:
    word = site.previous
    if not site.new and site.old in ("の", "な", "だ"):
        if word.pos == "形容詞" and ends_plain_clause(word) and word.lemma != "無い":
            return "i_adjective"
        if ends_plain_clause(word):
            return "clause"
        if word.pos == "連体詞" or word.lemma == "同じ":
            return "direct"
        if word.surface == "な" and site.old == "の":
            return "na_alone"
    elif (
        site.new == "な"
        and site.old in ("", "の", "い", "だ", "に", "で")
        and is_na_adjective(word)
    ):
        return "na_adjective"
    elif site.new == "の" and site.old in ("", "な", "だ", "い"):
        if is_listed(word, "takes_no"):
            return "takes_no"
        if is_noun(word) and not is_na_adjective(word):
            return "noun"
        if word.pos == "助詞" and word.surface in ("から", "まで", "へ", "と", "で"):
            return "after_particle"
        return "takes_no" if is_na_adjective(word) else None
    return None


def _with_neighbours(site: Site) -> str:
    return site.right(site.head(site.index - 1), site.after + 1)
