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
from app.japanese.conjugation import conjugate, in_same_form, is_potential
from app.japanese.lexicon import VERB_PAIRS, dictionary_word, is_a
from app.japanese.morphology import analyse
from app.text.changes import Change
from app.text.script import has_kanji

_TRANSITIVE = dict(VERB_PAIRS)
_INTRANSITIVE = {transitive: intransitive for intransitive, transitive in VERB_PAIRS}
_NO_VOICE = "!=れる|=られる|=せる|=させる"
_BOTH_WAYS = [pair for both in VERB_PAIRS for pair in (both, both[::-1])]
_PARTNERS = {verb: [other for one, other in _BOTH_WAYS if one == verb] for verb, _ in _BOTH_WAYS}
# The dictionary reads the listed 開く as ひらく.
_EXPLAINED_PAIRS = [*VERB_PAIRS, ("あく", "あける")]
_CONFUSABLES = Confusables(pair for both in _EXPLAINED_PAIRS for pair in (both, both[::-1]))
# Only what one does at will has a potential.
_DONE_AT_WILL = ("入る", "立つ", "並ぶ", "進む", "近づく")
_ENDINGS = """
がる/げる まる/める わる/える かる/ける たる/てる ざる/ぜる なる/ねる かれる/ける む/める
れる/す れる/らす げる/がす ける/かす える/やす める/ます さる/す る/す"""
# Intransitive, then transitive.
_PAIRED_ENDINGS = [pair.split("/") for pair in _ENDINGS.split()]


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
        name = "intransitive" if (swap.right, swap.wrong) in _EXPLAINED_PAIRS else "transitive"
        if not _may_be_potential(edit, swap, name):
            right = edit.word(swap.at).base
            return edit.reason(f"transitivity.{name}", right=right, wrong=swap.written)
    return None


def unlisted_partner(edit: EditContext) -> Reason | None:
    """A pair that its endings give away, as those of 持ち上がる and 持ち上げる do."""
    for index in (edit.index, edit.index - 1):
        verb = edit.word(index)
        if verb.pos != "動詞" or is_potential(verb) or is_a(verb, "no_pair"):
            continue
        for name, base in _likely_partners(verb.base):
            partner = dictionary_word(base)
            is_verb = (
                len(analyse(base)) == 1 and partner.pos == "動詞" and not is_potential(partner)
            )
            text = in_same_form(verb, edit.word(index + 1), base, partner.conjugation)
            if is_verb and text and edit.was(index, index + 2, text):
                return edit.reason(f"transitivity.{name}", right=verb.base, wrong=base)
    return None


def _likely_partners(base: str) -> Iterator[tuple[str, str]]:
    """What the verb would be, and its partner."""
    for intransitive, transitive in _PAIRED_ENDINGS:
        if base.endswith(intransitive) and has_kanji(root := base.removesuffix(intransitive)):
            yield "intransitive", root + transitive
        if base.endswith(transitive) and has_kanji(root := base.removesuffix(transitive)):
            yield "transitive", root + intransitive


def _may_be_potential(edit: EditContext, swap: Swap, name: str) -> bool:
    """入れる is also "can enter", and 切れる "can cut"."""
    potential = conjugate(swap.wrong, dictionary_word(swap.wrong).conjugation, "potential")
    if potential != swap.right or edit.word(swap.at + 1).lemma in ("て", "たい"):
        return False
    endings = edit.words[swap.at : edit.past_endings(swap.at + 1)]
    is_negative = any(word.lemma in ("ず", "ない") for word in endings)
    if name == "intransitive":
        return is_negative
    clause = takewhile(lambda word: word.pos != "動詞", reversed(edit.words[: swap.at]))
    has_object = any(word.surface == "を" for word in clause)
    return swap.wrong in _DONE_AT_WILL and (is_negative or not has_object)


KIND = ErrorKind(
    corruptions=[
        Corruption(16, f"{THING} が [{_any_of(_TRANSITIVE)} {_NO_VOICE}]", _to_transitive),
        Corruption(6, f"{THING} が|も #副詞 [{_any_of(_TRANSITIVE)} {_NO_VOICE}]", _to_transitive),
        Corruption(14, f"@noun を [{_any_of(_INTRANSITIVE)} {_NO_VOICE}]", _to_intransitive),
    ],
    proposers={"transitivity": partner_verbs},
    explainers=[wrong_partner, unlisted_partner],
    precedence=40,
)
