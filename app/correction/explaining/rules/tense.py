"""Past or not, and ている."""

from app.correction.explaining.reason import Reason
from app.correction.explaining.rules.verbs import construction_after
from app.correction.explaining.site import Site
from app.correction.explaining.word_classes import is_listed
from app.japanese.conjugation import paradigm

_ENDINGS = [
    ("ます", "ました"),
    ("ません", "ませんでした"),
    ("いです", "かったです"),
    ("です", "でした"),
    ("だ", "だった"),
    ("い", "かった"),
]


def tense(site: Site) -> Reason | None:
    first, stop = site.phrase()
    head = site.word(first + (site.word(first + 1).lemma == "為る"))
    forms = paradigm(head.base, head.conjugation)
    pairs = [*_ENDINGS, (forms["dictionary"], forms["past"])] if forms else _ENDINGS
    for present, past in pairs:
        if (start := site.swap_position(present, past)) is not None:
            name, end = "past", start + len(past)
        elif (start := site.swap_position(past, present)) is not None:
            name, end = "non_past", start + len(present)
        else:
            continue
        if not site.is_boundary(end) or not _is_well_formed(site, present, start):
            continue
        if construction_after(site, "past" if name == "past" else "dictionary", end):
            return None
        closes = site.word(stop).pos in ("補助記号", "") or site.word(stop).pos2 == "終助詞"
        if closes and (cue := _time_word(site, first, f"{name}_time")):
            return site.reason(f"tense.{name}_after", time=cue)
        return site.reason(f"tense.{name}")
    return None


def _is_well_formed(site: Site, present: str, start: int) -> bool:
    """きれかった and 高いでした are wrong in any tense."""
    word = site.word(site.phrase()[0])
    if present in ("い", "いです"):
        return any(
            site.word(index).conjugation.endswith(("形容詞", "タイ", "ナイ"))
            for index in (site.index - 1, site.index)
        )
    if present in ("です", "だ"):
        return not word.conjugation or site.corrected.endswith("ん", 0, start)
    return True


def _time_word(site: Site, stop: int, name: str) -> str | None:
    """A word of time that no other clause or noun can have claimed."""
    for index in reversed(range(stop)):
        word = site.words[index]
        if is_listed(word, name):
            following = site.word(index + 1)
            if following.surface == "の":
                following = site.word(index + 3)
                if not is_listed(site.word(index + 2), "part_of_time"):
                    return None
            return word.surface if following.pos != "助詞" or following.surface in "はに" else None
        if word.pos in ("動詞", "助動詞") and word.surface not in ("な", "に"):
            return None
    return None


def aspect(site: Site) -> Reason | None:
    for index in (site.index - 1, site.index):
        verb, following = site.word(index), site.word(index + 1)
        forms = paradigm(verb.base, verb.conjugation)
        if verb.pos != "動詞" or not forms:
            continue
        if verb.lemma == "知る" and "てい" in site.old and following.surface in ("ない", "ませ"):
            return site.reason("tense.not_knowing")
        stop = site.past_endings(index + 3)
        has_te_iru = following.lemma == "て" and site.word(index + 2).lemma == "居る"
        if not has_te_iru or not site.offset(index + 2) < site.end <= site.offset(stop):
            continue
        simple = (forms["polite"][:-1], forms["dictionary"], forms["past"], forms["negative"])
        if site.wrong(index, stop).startswith(simple):
            first = site.head(index)
            key = "tense.state" if is_listed(verb, "stative") else "tense.ongoing"
            return site.reason(key, wrong=site.wrong(first, stop), right=site.right(first, stop))
    return None
