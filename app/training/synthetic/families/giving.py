"""あげる, くれる and もらう, where the sentence shows who gives to whom."""

from app.correction.proposers.tables import dictionary_word
from app.training.synthetic.rules import Rule, Site, any_has

_SPEAKER = ("私", "わたし", "僕", "ぼく", "俺")


def _has_phrase(site: Site, nouns: tuple[str, ...], *particles: str) -> bool:
    return any(
        site.at(offset).has(*particles) and site.at(offset - 1).has(*nouns)
        for offset in range(-1, -min(site.first, 10), -1)
    )


def _for_kureru(site: Site) -> str | None:
    is_request = any_has([site.at(1), *site.after(2)], "か") and site.at(-1).has("@te")
    is_thanked = any_has(site.after(2), "ありがとう", "=嬉しい")
    if is_request or is_thanked or _has_phrase(site, _SPEAKER, "に", "を"):
        return site.with_word(dictionary_word("あげる"))
    if _has_phrase(site, ("@person",), "が"):
        return site.with_word(dictionary_word(site.rng.choice(["あげる", "もらう"])))
    return None


def _for_morau(site: Site) -> str | None:
    from_someone = _has_phrase(site, ("@person",), "から")
    if from_someone and not site.at(-1).has("@te"):
        return site.with_word(dictionary_word(site.rng.choice(["あげる", "くれる"])))
    if _has_phrase(site, ("@person",), "に", "から") and not _has_phrase(site, ("@person",), "が"):
        return site.with_word(dictionary_word("くれる"))
    return None


def _for_ageru(site: Site) -> str | None:
    by_speaker = _has_phrase(site, _SPEAKER, "は", "が")
    to_other = _has_phrase(site, ("@person",), "に") and not _has_phrase(
        site, ("@person",), "は", "が"
    )
    return site.with_word(dictionary_word("くれる")) if by_speaker or to_other else None


RULES = [
    Rule(25, "[=呉れる+!#命令形 !@edge]", _for_kureru),
    Rule(35, "[=貰う+!@potential !@edge]", _for_morau),
    Rule(62, "[=あげる !@edge]", _for_ageru),
]
