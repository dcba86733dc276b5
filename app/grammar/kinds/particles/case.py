"""A case particle that its predicate does not take: 学校を行く, 本が読む."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from app.grammar.corruption import Corruption, Match, any_has, rewrite
from app.grammar.tokens import Token

_FARTHEST_PREDICATE = 12
# After these, が and を are often both right.
_EITHER_CASE = (
    *("@tai", "=れる", "=られる", "=せる", "=させる", "=易い", "=難い", "=辛い"),
    *("=有る", "=欲しい", "=貰う", "=頂く", "=出来る", "@potential"),
)


class Argument(NamedTuple):
    """A noun with its particle and the predicate that governs it."""

    match: Match
    noun: Token
    predicate: Token
    # The words after the predicate, up to the next phrase.
    ending: list[Token]

    def share(self, particle: str) -> float:
        return self.match.usage.particle_share(particle, self.predicate.word.lemma) or 0.0

    def count(self, particle: str) -> int:
        lemmas = (self.noun.word.lemma, particle, self.predicate.word.lemma)
        return self.match.usage.phrase_count(*lemmas)

    @property
    def is_plain_active(self) -> bool:
        return not any_has([self.predicate, *self.ending], *_EITHER_CASE)

    @property
    def is_passive(self) -> bool:
        return any_has(self.ending, "=れる", "=られる", "=せる", "=させる", "=貰う", "=頂く")

    @property
    def is_final(self) -> bool:
        return any_has(self.ending, "@polite", "@stop")


def _argument_at(match: Match) -> Argument | None:
    rest = match.after()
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
            return Argument(match, match.at(-1), token, _ending(list(rest[i + 1 : i + 6])))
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


def _is_thing(a: Argument) -> bool:
    return not a.noun.has("@person", "@animal", "@time", "#副詞可能", "@counter")


def _has_subject(a: Argument) -> bool:
    return any_has(a.match.before(6), "は", "が")


def _ga_for_wo(a: Argument) -> bool:
    if a.predicate.has("@ga_object", "@either_way") or not a.is_plain_active:
        return False
    if a.noun.has("@person", "@animal"):
        return _has_subject(a)
    return a.predicate.has("=為る") or a.share("が") < 0.4 or a.count("を") > 0


def _wo_for_ga(a: Argument) -> bool:
    if a.predicate.has("@ga_object"):
        return not any_has(a.ending, "=成る") and (a.is_final or a.predicate.has("#形状詞"))
    if a.is_passive or any_has([a.predicate, *a.ending], "@tai", "@potential"):
        return False
    if a.predicate.has("@either_way", "@wo_or_ni"):
        return False
    if a.predicate.has("@path_verb"):
        return a.noun.has("@person", "@animal")
    is_subject = a.noun.has("@person") and any_has(a.match.after(4), "を")
    return is_subject or a.share("を") < 0.15 or (_is_thing(a) and a.count("が") > 0)


def _de_for_ni(a: Argument) -> bool:
    if a.predicate.has("=有る", "=御座る", "=無い", "=多い"):
        return not any_has(a.match.after(5), "@event") and (
            a.is_final or a.match.at(1) != a.predicate
        )
    if a.noun.has("@clock"):
        return not a.predicate.has("@ending_verb")
    if a.predicate.has("@ni_or_de") or (
        a.noun.has("@time", "#副詞可能") and not a.noun.has("@location")
    ):
        return False
    if a.noun.has("@means"):
        return a.predicate.has("@ni_verb")
    return a.predicate.has("@goal_verb", "@ni_verb") or a.share("で") < 0.15 * a.share("に")


def _ni_for_de(a: Argument) -> bool:
    if any_has(a.ending, "=貰う", "=頂く"):
        return False
    if a.noun.has("@means", "一人", "二人", "自分", "みんな"):
        return not a.predicate.has("=為る", "=成る", "@ni_verb") or a.match.at(1) != a.predicate
    if a.predicate.has("=有る"):
        return any_has(a.match.after(5), "@event")
    if a.noun.has("@time", "#副詞可能") and not a.noun.has("@location", "中", "前"):
        return False
    return not a.predicate.has("@goal_verb", "@ni_or_de", "@ending_verb") or (
        a.predicate.has("=為る", "=出来る") and a.match.at(1) != a.predicate
    )


def _ni_for_wo(a: Argument) -> bool:
    if a.predicate.has("@wo_or_ni", "@motion") or a.is_passive:
        return False
    if a.predicate.has("=為る"):
        return a.count("を") > 0
    return a.share("に") < 0.2 or a.count("を") > 0 or any_has(a.match.before(4), "に")


def _wo_for_ni(a: Argument) -> bool:
    if a.noun.has("@clock") or any_has(a.match.after(4), "を") or any_has(a.match.before(3), "を"):
        return True
    if a.predicate.has("@wo_or_ni", "=為る") or any_has(a.ending, "=せる", "=させる"):
        return False
    if a.predicate.has("@path_verb"):
        return a.predicate.has("@motion") and not a.noun.has("@path")
    return a.share("を") < 0.2 or a.count("に") > 0


def _ga_for_ni(a: Argument) -> bool:
    if a.noun.has("@person", "@animal"):
        return _has_subject(a) and (a.is_passive or a.predicate.has("@ni_verb"))
    return a.noun.has("@location", "@clock") or a.share("が") < 0.05 or a.count("に") > 0


def _off_path(a: Argument) -> bool:
    return not a.predicate.has("@path_verb") and a.predicate.has("#動詞", "#名詞")


# For each (right, wrong): its weight, and when the wrong one cannot be read as correct.
_SWAPS: dict[tuple[str, str], tuple[float, Callable[[Argument], bool]]] = {
    ("を", "が"): (6.5, _ga_for_wo),
    ("を", "に"): (3.5, _ni_for_wo),
    ("を", "で"): (0.9, lambda a: _off_path(a) and _is_thing(a) and not a.noun.has("@means")),
    ("を", "の"): (0.5, lambda a: a.is_final and a.match.at(1).has("#動詞")),
    ("を", "と"): (0.2, lambda a: a.share("と") < 0.03 and _is_thing(a)),
    ("が", "を"): (6.5, _wo_for_ga),
    ("が", "に"): (1.0, lambda a: _is_thing(a) and a.count("が") > 0),
    ("が", "の"): (0.9, lambda a: a.is_final and a.match.at(1) is a.predicate),
    ("が", "で"): (0.3, lambda a: _is_thing(a) and a.count("が") > 0 and a.share("で") < 0.03),
    ("に", "を"): (5.0, _wo_for_ni),
    ("に", "で"): (9.0, _de_for_ni),
    ("に", "が"): (1.3, _ga_for_ni),
    ("に", "の"): (0.4, lambda a: a.is_final and a.match.at(1).has("#動詞")),
    ("に", "と"): (0.3, lambda a: a.predicate.has("@goal_verb") and a.noun.has("@location")),
    ("に", "へ"): (0.8, lambda a: a.predicate.has("@never_he") or a.noun.has("@clock")),
    ("へ", "を"): (4.0, _wo_for_ni),
    ("へ", "で"): (4.0, lambda a: a.predicate.has("@motion")),
    ("で", "に"): (14.0, _ni_for_de),
    ("で", "を"): (
        2.0,
        lambda a: a.noun.has("@location", "@means") and not a.noun.has("@path", "語"),
    ),
    ("で", "が"): (0.8, lambda a: a.noun.has("@location", "@means") and a.share("が") < 0.1),
    ("で", "へ"): (0.3, lambda a: a.noun.has("@location") and a.share("に") < 0.2),
    ("と", "を"): (3.0, lambda a: a.predicate.has("@to_verb") or a.noun.has("@person")),
    ("と", "に"): (4.0, lambda a: a.predicate.has("@only_to") and a.noun.has("@person")),
    ("と", "で"): (1.5, lambda a: a.noun.has("@person") and a.match.at(1) is a.predicate),
    ("から", "に"): (3.0, lambda a: not a.noun.has("@person") and a.count("から") > 0),
}


def is_surely_wrong(match: Match, wrong: str) -> bool:
    """Whether `wrong` is an error in place of the case particle at `match`."""
    right = match.at(0).word.surface
    argument = _argument_at(match) if (right, wrong) in _SWAPS else None
    if argument is None or not argument.noun.has("@noun", "#準体助詞", "#括弧閉"):
        return False
    is_native_usage = argument.count(wrong) > 0.08 * argument.count(right)
    return not is_native_usage and _SWAPS[right, wrong][1](argument)


def _swap(right: str, wrong: str, weight: float) -> Corruption:
    pattern = f"[{right}+#格助詞] !も|の|@compound_particle"
    return rewrite(weight, pattern, wrong, when=lambda match: is_surely_wrong(match, wrong))


CORRUPTIONS = [_swap(right, wrong, weight) for (right, wrong), (weight, _) in _SWAPS.items()]
