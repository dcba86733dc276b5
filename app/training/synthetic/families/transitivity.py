"""The other verb of a transitive and intransitive pair, and the wrong voice."""

from app.correction.proposers.tables import VERB_PAIRS, dictionary_word
from app.training.synthetic.rules import Rule, Site, any_has, rewrite

_TRANSITIVE = dict(VERB_PAIRS)
_INTRANSITIVE = {transitive: intransitive for intransitive, transitive in VERB_PAIRS}
_NO_VOICE = "!=れる|=られる|=せる|=させる"


def _to_transitive(site: Site) -> str | None:
    if any_has(site.after(1), "=有る") or site.at(1).has("@tai"):
        return None
    return site.with_word(dictionary_word(_TRANSITIVE[_listed(site, _TRANSITIVE)]))


def _to_intransitive(site: Site) -> str | None:
    partner = dictionary_word(_INTRANSITIVE[_listed(site, _INTRANSITIVE)])
    share = site.lexicon.particle_share("を", partner.lemma)
    is_native = site.lexicon.phrase_count(site.at(-2).word.lemma, "を", partner.lemma)
    return None if is_native or share is None else site.with_word(partner)


def _listed(site: Site, table: dict[str, str]) -> str:
    return min(tag[1:] for tag in site.at(0).tags if tag[0] == "=" and tag[1:] in table)


def _any_of(bases: dict[str, str]) -> str:
    return "#動詞+!@potential+" + "|".join("=" + base for base in bases)


def _has_no_agent(site: Site) -> bool:
    return not any_has(site.before(), "を")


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
]
