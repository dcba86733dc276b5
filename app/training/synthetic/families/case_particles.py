"""A case particle that its predicate does not take: 学校を行く, 本が読む."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from app.training.synthetic.rules import Rule, Site, any_has, rewrite
from app.training.synthetic.tokens import Token

_FARTHEST_PREDICATE = 12
# After these, が and を are often both right.
_EITHER_CASE = (
    *("@tai", "=れる", "=られる", "=せる", "=させる", "=易い", "=難い", "=辛い"),
    *("=有る", "=欲しい", "=貰う", "=頂く", "=出来る", "@potential"),
)


class Frame(NamedTuple):
    """A noun with its particle and the predicate that governs it."""

    site: Site
    noun: Token
    predicate: Token
    # The words after the predicate, up to the next phrase.
    ending: list[Token]

    def share(self, particle: str) -> float:
        return self.site.usage.particle_share(particle, self.predicate.word.lemma) or 0.0

    def count(self, particle: str) -> int:
        lemmas = (self.noun.word.lemma, particle, self.predicate.word.lemma)
        return self.site.usage.phrase_count(*lemmas)

    @property
    def is_plain_active(self) -> bool:
        return not any_has([self.predicate, *self.ending], *_EITHER_CASE)

    @property
    def is_passive(self) -> bool:
        return any_has(self.ending, "=れる", "=られる", "=せる", "=させる", "=貰う", "=頂く")

    @property
    def is_final(self) -> bool:
        return any_has(self.ending, "@polite", "@stop")


def frame_at(site: Site) -> Frame | None:
    rest = site.after()
    for i, token in enumerate(rest[:_FARTHEST_PREDICATE]):
        if token.has("@stop", "#括弧開", "@da", "@polite"):
            return None
        following = rest[i + 1]
        is_verbal_noun = token.has("#名詞") and following.has("=為る", "=出来る")
        is_adverb = token.has("#連用形") or following.has("に", "な") or following.has("@noun")
        if (
            token.has("#動詞")
            or is_verbal_noun
            or (token.has("#形容詞", "#形状詞") and not is_adverb)
        ):
            # A plain verb before a noun may belong to that noun alone.
            if i > 0 and _modifies_noun(rest[i : i + 3]):
                continue
            return Frame(site, site.at(-1), token, _ending(list(rest[i + 1 : i + 6])))
    return None


def _modifies_noun(tokens: Sequence[Token]) -> bool:
    return any(
        token.has("@plain") and head.has("#普通名詞") and not head.has("@formal_noun")
        for token, head in pairwise(tokens)
    )


def _ending(tokens: list[Token]) -> list[Token]:
    for i, token in enumerate(tokens):
        if token.has("#名詞", "#格助詞", "#準体助詞", "#読点", "#副詞"):
            return tokens[:i]
    return tokens


def _is_thing(f: Frame) -> bool:
    return not f.noun.has("@person", "@animal", "@time", "#副詞可能", "@counter")


def _has_subject(f: Frame) -> bool:
    return any_has(f.site.before(6), "は", "が")


def _ga_for_wo(f: Frame) -> bool:
    if f.predicate.has("@ga_object", "@either_way") or not f.is_plain_active:
        return False
    if f.noun.has("@person", "@animal"):
        return _has_subject(f)
    return f.predicate.has("=為る") or f.share("が") < 0.4 or f.count("を") > 0


def _wo_for_ga(f: Frame) -> bool:
    if f.predicate.has("@ga_object"):
        return not any_has(f.ending, "=成る") and (f.is_final or f.predicate.has("#形状詞"))
    if f.is_passive or any_has([f.predicate, *f.ending], "@tai", "@potential"):
        return False
    if f.predicate.has("@either_way", "@wo_or_ni"):
        return False
    if f.predicate.has("@path_verb"):
        return f.noun.has("@person", "@animal")
    is_subject = f.noun.has("@person") and any_has(f.site.after(4), "を")
    return is_subject or f.share("を") < 0.15 or (_is_thing(f) and f.count("が") > 0)


def _de_for_ni(f: Frame) -> bool:
    if f.predicate.has("=有る", "=御座る", "=無い", "=多い"):
        return not any_has(f.site.after(5), "@event") and (
            f.is_final or f.site.at(1) != f.predicate
        )
    if f.noun.has("@clock"):
        return not f.predicate.has("@ending_verb")
    if f.predicate.has("@ni_or_de") or (
        f.noun.has("@time", "#副詞可能") and not f.noun.has("@place")
    ):
        return False
    if f.noun.has("@tool"):
        return f.predicate.has("@ni_verb")
    return f.predicate.has("@goal_verb", "@ni_verb") or f.share("で") < 0.15 * f.share("に")


def _ni_for_de(f: Frame) -> bool:
    if any_has(f.ending, "=貰う", "=頂く"):
        return False
    if f.noun.has("@tool", "一人", "二人", "自分", "みんな"):
        return not f.predicate.has("=為る", "=成る", "@ni_verb") or f.site.at(1) != f.predicate
    if f.predicate.has("=有る"):
        return any_has(f.site.after(5), "@event")
    if f.noun.has("@time", "#副詞可能") and not f.noun.has("@place", "中", "前"):
        return False
    return not f.predicate.has("@goal_verb", "@ni_or_de", "@ending_verb") or (
        f.predicate.has("=為る", "=出来る") and f.site.at(1) != f.predicate
    )


def _ni_for_wo(f: Frame) -> bool:
    if f.predicate.has("@wo_or_ni", "@motion") or f.is_passive:
        return False
    if f.predicate.has("=為る"):
        return f.count("を") > 0
    return f.share("に") < 0.2 or f.count("を") > 0 or any_has(f.site.before(4), "に")


def _wo_for_ni(f: Frame) -> bool:
    if f.noun.has("@clock") or any_has(f.site.after(4), "を") or any_has(f.site.before(3), "を"):
        return True
    if f.predicate.has("@wo_or_ni", "=為る") or any_has(f.ending, "=せる", "=させる"):
        return False
    if f.predicate.has("@path_verb"):
        return f.predicate.has("@motion") and not f.noun.has("@path")
    return f.share("を") < 0.2 or f.count("に") > 0


def _ga_for_ni(f: Frame) -> bool:
    if f.noun.has("@person", "@animal"):
        return _has_subject(f) and (f.is_passive or f.predicate.has("@ni_verb"))
    return f.noun.has("@place", "@clock") or f.share("が") < 0.05 or f.count("に") > 0


def _off_path(f: Frame) -> bool:
    return not f.predicate.has("@path_verb") and f.predicate.has("#動詞", "#名詞")


# For each (right, wrong): its weight, and when the wrong one cannot be read as correct.
_SWAPS: dict[tuple[str, str], tuple[float, Callable[[Frame], bool]]] = {
    ("を", "が"): (6.5, _ga_for_wo),
    ("を", "に"): (3.5, _ni_for_wo),
    ("を", "で"): (0.9, lambda f: _off_path(f) and _is_thing(f) and not f.noun.has("@tool")),
    ("を", "の"): (0.5, lambda f: f.is_final and f.site.at(1).has("#動詞")),
    ("を", "と"): (0.2, lambda f: f.share("と") < 0.03 and _is_thing(f)),
    ("が", "を"): (6.5, _wo_for_ga),
    ("が", "に"): (1.0, lambda f: _is_thing(f) and f.count("が") > 0),
    ("が", "の"): (0.9, lambda f: f.is_final and f.site.at(1) is f.predicate),
    ("が", "で"): (0.3, lambda f: _is_thing(f) and f.count("が") > 0 and f.share("で") < 0.03),
    ("に", "を"): (5.0, _wo_for_ni),
    ("に", "で"): (9.0, _de_for_ni),
    ("に", "が"): (1.3, _ga_for_ni),
    ("に", "の"): (0.4, lambda f: f.is_final and f.site.at(1).has("#動詞")),
    ("に", "と"): (0.3, lambda f: f.predicate.has("@goal_verb") and f.noun.has("@place")),
    ("に", "へ"): (0.8, lambda f: f.predicate.has("@never_he") or f.noun.has("@clock")),
    ("へ", "を"): (4.0, _wo_for_ni),
    ("へ", "で"): (4.0, lambda f: f.predicate.has("@motion")),
    ("で", "に"): (14.0, _ni_for_de),
    ("で", "を"): (2.0, lambda f: f.noun.has("@place", "@tool") and not f.noun.has("@path", "語")),
    ("で", "が"): (0.8, lambda f: f.noun.has("@place", "@tool") and f.share("が") < 0.1),
    ("で", "へ"): (0.3, lambda f: f.noun.has("@place") and f.share("に") < 0.2),
    ("と", "を"): (3.0, lambda f: f.predicate.has("@to_verb") or f.noun.has("@person")),
    ("と", "に"): (4.0, lambda f: f.predicate.has("@only_to") and f.noun.has("@person")),
    ("と", "で"): (1.5, lambda f: f.noun.has("@person") and f.site.at(1) is f.predicate),
    ("から", "に"): (3.0, lambda f: not f.noun.has("@person") and f.count("から") > 0),
}


def is_surely_wrong(site: Site, wrong: str) -> bool:
    """Whether `wrong` is an error in place of the case particle at `site`."""
    right = site.at(0).word.surface
    frame = frame_at(site) if (right, wrong) in _SWAPS else None
    if frame is None or not frame.noun.has("@noun", "#準体助詞", "#括弧閉"):
        return False
    is_native_usage = frame.count(wrong) > 0.08 * frame.count(right)
    return not is_native_usage and _SWAPS[right, wrong][1](frame)


def _swap(right: str, wrong: str, weight: float) -> Rule:
    pattern = f"[{right}+#格助詞] !も|の|@compound_particle"
    return rewrite(weight, pattern, wrong, when=lambda site: is_surely_wrong(site, wrong))


RULES = [_swap(right, wrong, weight) for (right, wrong), (weight, _) in _SWAPS.items()]
