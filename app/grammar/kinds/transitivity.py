"""The other verb of a transitive and intransitive pair: 会議を始まります."""

from collections.abc import Iterator
from itertools import takewhile

from app.grammar.corruption import Corruption, Match, any_has
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.grammar.suspect_span import SuspectSpan
from app.grammar.swapped_words import Confusables, Swap
from app.grammar.tokens import THING
from app.japanese.conjugation import conjugate
from app.japanese.lexicon import VERB_PAIRS, dictionary_word
from app.text.changes import Change

_TRANSITIVE = dict(VERB_PAIRS)
_INTRANSITIVE = {transitive: intransitive for intransitive, transitive in VERB_PAIRS}
_NO_VOICE = "!=れる|=られる|=せる|=させる"
_BOTH_WAYS = [pair for both in VERB_PAIRS for pair in (both, both[::-1])]
_PARTNERS = {verb: [other for one, other in _BOTH_WAYS if one == verb] for verb, _ in _BOTH_WAYS}
_CONFUSABLES = Confusables(_BOTH_WAYS)


def _to_transitive(match: Match) -> str | None:
    may_be_right = any_has(match.after(1), "=有る") or match.at(1).has("@tai")
    if may_be_right or _is_spelt_otherwise(match, _TRANSITIVE):
        return None
    return match.with_word(_TRANSITIVE[_listed(match, _TRANSITIVE)])


def _to_intransitive(match: Match) -> str | None:
    if _is_spelt_otherwise(match, _INTRANSITIVE):
        return None
    partner = dictionary_word(_INTRANSITIVE[_listed(match, _INTRANSITIVE)])
    share = match.usage.particle_share("を", partner.lemma)
    is_native = match.usage.phrase_count(match.at(-2).word.lemma, "を", partner.lemma)
    # 賞を取れる is the potential of 取る.
    is_potential = partner.base == conjugate(
        match.at(0).word.base, match.at(0).word.conjugation, "potential"
    )
    return None if is_native or is_potential or share is None else match.with_word(partner.base)


def _is_spelt_otherwise(match: Match, table: dict[str, str]) -> bool:
    """The dictionary files 撮る under 取る, whose partner does not suit it."""
    return match.at(0).has("@kanji") and match.at(0).native[0] != _listed(match, table)[0]


def _listed(match: Match, table: dict[str, str]) -> str:
    return min(tag[1:] for tag in match.at(0).tags if tag[0] == "=" and tag[1:] in table)


def _any_of(bases: dict[str, str]) -> str:
    return "#動詞+!@potential+" + "|".join("=" + base for base in bases)


def partner_verbs(suspect: SuspectSpan) -> Iterator[Change]:
    return suspect.swaps(_PARTNERS)


def wrong_partner(edit: EditContext) -> Reason | None:
    for swap in _CONFUSABLES.swaps(edit):
        name = "intransitive" if (swap.right, swap.wrong) in VERB_PAIRS else "transitive"
        if not _may_be_potential(edit, swap, name):
            right = edit.word(swap.at).base
            return edit.reason(f"transitivity.{name}", right=right, wrong=swap.written)
    return None


def _may_be_potential(edit: EditContext, swap: Swap, name: str) -> bool:
    """入れる is also "can enter", and 切れる "can cut"."""
    potential = conjugate(swap.wrong, dictionary_word(swap.wrong).conjugation, "potential")
    if potential != swap.right or edit.word(swap.at + 1).lemma in ("て", "たい"):
        return False
    if name == "transitive":
        clause = takewhile(lambda word: word.pos != "動詞", reversed(edit.words[: swap.at]))
        return all(word.surface != "を" for word in clause)
    endings = edit.words[swap.at : edit.past_endings(swap.at + 1)]
    return any(word.lemma in ("ず", "ない") for word in endings)


KIND = ErrorKind(
    corruptions=[
        Corruption(16, f"{THING} が [{_any_of(_TRANSITIVE)} {_NO_VOICE}]", _to_transitive),
        Corruption(6, f"{THING} が|も #副詞 [{_any_of(_TRANSITIVE)} {_NO_VOICE}]", _to_transitive),
        Corruption(14, f"@noun を [{_any_of(_INTRANSITIVE)} {_NO_VOICE}]", _to_intransitive),
    ],
    proposers={"transitivity": partner_verbs},
    explainers=[wrong_partner],
    precedence=40,
)
