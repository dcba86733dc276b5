"""The other verb of a transitive and intransitive pair, and the wrong voice."""

from itertools import pairwise

from app.correction.proposers.tables import VERB_PAIRS, dictionary_word
from app.japanese.conjugation import conjugate
from app.training.synthetic.rules import Rule, Site, any_has, rewrite

_TRANSITIVE = dict(VERB_PAIRS)
_INTRANSITIVE = {transitive: intransitive for intransitive, transitive in VERB_PAIRS}
_NO_VOICE = "!=れる|=られる|=せる|=させる"


def _to_transitive(site: Site) -> str | None:
    if (
        any_has(site.after(1), "=有る")
        or site.at(1).has("@tai")
        or _is_spelt_otherwise(site, _TRANSITIVE)
    ):
        return None
    return site.with_word(dictionary_word(_TRANSITIVE[_listed(site, _TRANSITIVE)]))


def _to_intransitive(site: Site) -> str | None:
    if _is_spelt_otherwise(site, _INTRANSITIVE):
        return None
    partner = dictionary_word(_INTRANSITIVE[_listed(site, _INTRANSITIVE)])
    share = site.usage.particle_share("を", partner.lemma)
    is_native = site.usage.phrase_count(site.at(-2).word.lemma, "を", partner.lemma)
    # 賞を取れる is the potential of 取る.
    is_potential = partner.base == conjugate(
        site.at(0).word.base, site.at(0).word.conjugation, "potential"
    )
    return None if is_native or is_potential or share is None else site.with_word(partner)


def _is_spelt_otherwise(site: Site, table: dict[str, str]) -> bool:
    """The dictionary files 撮る under 取る, whose partner does not suit it."""
    return site.at(0).has("@kanji") and site.at(0).native[0] != _listed(site, table)[0]


def _listed(site: Site, table: dict[str, str]) -> str:
    return min(tag[1:] for tag in site.at(0).tags if tag[0] == "=" and tag[1:] in table)


def _any_of(bases: dict[str, str]) -> str:
    return "#動詞+!@potential+" + "|".join("=" + base for base in bases)


def _has_no_agent(site: Site) -> bool:
    return not any_has(site.before(), "を")


def _is_mostly_passive(site: Site) -> bool:
    verb = (site.at(-1) if site.at(0).has("=為る") else site.at(0)).word.lemma
    is_transitive = (site.usage.particle_share("を", verb) or 0) > 0.5
    has_subject = any(
        noun.has("@noun") and not noun.has("@person") and particle.has("は", "が")
        for noun, particle in pairwise(site.before(8))
    )
    may_be_honorific = any_has(site.after(4), "か")
    return is_transitive and has_subject and _has_no_agent(site) and not may_be_honorific


def _is_never_passive(site: Site) -> bool:
    noun = site.at(-1).word.lemma
    is_known = site.usage.ending_count(noun, "polite") + site.usage.ending_count(noun, "state") > 20
    is_intransitive = (site.usage.particle_share("を", noun) or 0) < 0.15
    return is_known and is_intransitive and not site.usage.ending_count(noun, "passive")


def _without_potential(site: Site) -> str | None:
    """漢字が読めない needs the potential, or else を."""
    plain = dictionary_word(site.at(0).word.lemma)
    is_transitive = (site.usage.particle_share("を", plain.lemma) or 0) > 0.5
    return (
        site.with_word(plain)
        if is_transitive and plain.base[0] == site.at(0).word.base[0]
        else None
    )


_THING = "@noun+!@person|@animal|#固有名詞"

RULES = [
    Rule(16, f"{_THING} が [{_any_of(_TRANSITIVE)} {_NO_VOICE}]", _to_transitive),
    Rule(6, f"{_THING} が|も #副詞 [{_any_of(_TRANSITIVE)} {_NO_VOICE}]", _to_transitive),
    Rule(14, f"@noun を [{_any_of(_INTRANSITIVE)} {_NO_VOICE}]", _to_intransitive),
    rewrite(12, f"{_THING} が #サ変可能+!@either_way [さ れ] !@tai", "し", _has_no_agent),
    rewrite(10, f"{_THING} が [@godan+#未然形 れ] =ます", "{0:stem}", _has_no_agent),
    rewrite(8, f"{_THING} が [@verb =れる|=られる @te] =居る", "{0:te}", _has_no_agent),
    rewrite(8, "@never_passive [し] =ます|@te|@ta", "され*3 させ"),
    rewrite(8, "[=見える|=聞こえる+#連用形|#未然形] =ます|@nai|@ta", "{0}られ {0}れ"),
    rewrite(10, f"{_THING} が [見え] =ます|@ta", "見"),
    rewrite(10, f"{_THING} が [聞こえ] =ます", "聞き"),
    rewrite(8, "[さ れ]", "し", _is_mostly_passive),
    rewrite(6, "[@verb =れる|=られる @te]", "{0:te}", _is_mostly_passive),
    rewrite(6, "[@verb =れる|=られる] =ます", "{0:stem}", _is_mostly_passive),
    rewrite(
        2,
        "#サ変可能 [し] =ます|@te|@ta",
        "され*4 させ",
        lambda site: (
            not any_has(site.before(), "さん", "様", "先生", "お", "ご") and _is_never_passive(site)
        ),
    ),
    Rule(12, f"{_THING} が [@potential !@edge]", _without_potential),
    rewrite(10, f"{_THING} が @ichidan [られ] =ます|@nai", "-"),
    rewrite(10, f"{_THING} が #サ変可能 [でき] =ます|@nai", "し"),
    rewrite(6, "#サ変可能 [でき] =ます|@nai", "しられ できられ すれ"),
]
