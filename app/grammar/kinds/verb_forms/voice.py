"""The wrong voice: a passive, causative or potential, left out or added."""

from itertools import pairwise

from app.grammar.corruption import Corruption, Match, any_has, rewrite
from app.grammar.tokens import THING
from app.japanese.lexicon import dictionary_word


def _has_no_agent(match: Match) -> bool:
    return not any_has(match.before(), "を")


def _is_mostly_passive(match: Match) -> bool:
    verb = (match.at(-1) if match.at(0).has("=為る") else match.at(0)).word.lemma
    is_transitive = (match.usage.particle_share("を", verb) or 0) > 0.5
    has_subject = any(
        noun.has("@noun") and not noun.has("@person") and particle.has("は", "が")
        for noun, particle in pairwise(match.before(8))
    )
    may_be_honorific = any_has(match.after(4), "か")
    return is_transitive and has_subject and _has_no_agent(match) and not may_be_honorific


def _is_never_passive(match: Match) -> bool:
    noun = match.at(-1).word.lemma
    is_known = (
        match.usage.ending_count(noun, "polite") + match.usage.ending_count(noun, "state") > 20
    )
    is_intransitive = (match.usage.particle_share("を", noun) or 0) < 0.15
    return is_known and is_intransitive and not match.usage.ending_count(noun, "passive")


def _without_potential(match: Match) -> str | None:
    """漢字が読めない needs the potential, or else を."""
    plain = dictionary_word(match.at(0).word.lemma)
    is_transitive = (match.usage.particle_share("を", plain.lemma) or 0) > 0.5
    return (
        match.with_word(plain.base)
        if is_transitive and plain.base[0] == match.at(0).word.base[0]
        else None
    )


CORRUPTIONS = [
    rewrite(12, f"{THING} が #サ変可能+!@either_way [さ れ] !@tai", "し", _has_no_agent),
    rewrite(10, f"{THING} が [@godan+#未然形 れ] =ます", "{0:stem}", _has_no_agent),
    rewrite(8, f"{THING} が [@verb =れる|=られる @te] =居る", "{0:te}", _has_no_agent),
    rewrite(8, "@never_passive [し] =ます|@te|@ta", "され*3 させ"),
    rewrite(8, "[=見える|=聞こえる+#連用形|#未然形] =ます|@nai|@ta", "{0}られ {0}れ"),
    rewrite(10, f"{THING} が [見え] =ます|@ta", "見"),
    rewrite(10, f"{THING} が [聞こえ] =ます", "聞き"),
    rewrite(8, "[さ れ]", "し", _is_mostly_passive),
    rewrite(6, "[@verb =れる|=られる @te]", "{0:te}", _is_mostly_passive),
    rewrite(6, "[@verb =れる|=られる] =ます", "{0:stem}", _is_mostly_passive),
    rewrite(
        2,
        "#サ変可能 [し] =ます|@te|@ta",
        "され*4 させ",
        lambda match: (
            not any_has(match.before(), "さん", "様", "先生", "お", "ご")
            and _is_never_passive(match)
        ),
    ),
    Corruption(12, f"{THING} が [@potential !@edge]", _without_potential),
    rewrite(10, f"{THING} が @ichidan [られ] =ます|@nai", "-"),
    rewrite(10, f"{THING} が #サ変可能 [でき] =ます|@nai", "し"),
    rewrite(6, "#サ変可能 [でき] =ます|@nai", "しられ できられ すれ"),
]
