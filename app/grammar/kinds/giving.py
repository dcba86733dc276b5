"""あげる, くれる and もらう, where the sentence shows who gives to whom."""

from collections.abc import Iterator
from itertools import permutations

from app.grammar.corruption import Corruption, Match, any_has
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.grammar.swapped_words import Confusables, is_helping_verb
from app.japanese.analysis import Analysis
from app.japanese.lexicon import is_a
from app.text.changes import Change

_FAVOURS = {"くれる": "favour_received", "あげる": "favour_given", "もらう": "favour_got"}
_CONFUSABLES = Confusables(permutations(_FAVOURS, 2))


def _has_phrase(match: Match, noun: str, *particles: str) -> bool:
    return any(
        match.at(offset).has(*particles) and match.at(offset - 1).has(noun)
        for offset in range(-1, -min(match.first, 10), -1)
    )


def _for_kureru(match: Match) -> str | None:
    is_request = any_has([match.at(1), *match.after(2)], "か") and match.at(-1).has("@te")
    is_thanked = any_has(match.after(2), "ありがとう", "=嬉しい")
    if is_request or is_thanked or _has_phrase(match, "@speaker", "に", "を"):
        return match.with_word("あげる")
    if _has_phrase(match, "@person", "が"):
        return match.with_word(match.rng.choice(["あげる", "もらう"]))
    return None


def _for_morau(match: Match) -> str | None:
    from_someone = _has_phrase(match, "@person", "から")
    if from_someone and not match.at(-1).has("@te"):
        return match.with_word(match.rng.choice(["あげる", "くれる"]))
    if _has_phrase(match, "@person", "に", "から") and not _has_phrase(match, "@person", "が"):
        return match.with_word("くれる")
    return None


def _for_ageru(match: Match) -> str | None:
    by_speaker = _has_phrase(match, "@speaker", "は", "が")
    to_other = _has_phrase(match, "@person", "に") and not _has_phrase(match, "@person", "は", "が")
    return match.with_word("くれる") if by_speaker or to_other else None


def giving(parsed: Analysis) -> Iterator[Change]:
    """Nobody あげる to the speaker."""
    for index, word in enumerate(parsed.words):
        # In any other form it may be an order, an offer or a quotation.
        if word.base == "あげる" and parsed.text_from(index + 1).startswith(
            ("ました", "ます。", "た。")
        ):
            predicate = max((i for i in parsed.predicates if i <= index), default=index)
            markers = {
                m for noun, m in parsed.marked(predicate) if is_a(parsed.word(noun), "speaker")
            }
            if markers == {"に"}:
                yield from parsed.swap_word(index, "くれる")


def favour(edit: EditContext) -> Reason | None:
    """As main verbs, the three are one of the contrasts that `word_choice` explains."""
    for swap in _CONFUSABLES.swaps(edit):
        if is_helping_verb(edit, swap.at):
            return edit.reason(f"word_choice.{_FAVOURS[swap.right]}")
    return None


KIND = ErrorKind(
    corruptions=[
        Corruption(25, "[=呉れる+!#命令形 !@edge]", _for_kureru),
        Corruption(35, "[=貰う+!@potential !@edge]", _for_morau),
        Corruption(62, "[=あげる !@edge]", _for_ageru),
    ],
    may_change=frozenset({"roles"}),
    rules={"giving": giving},
    explainers=[favour],
    precedence=50,
)
