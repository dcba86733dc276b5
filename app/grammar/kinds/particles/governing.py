"""The predicates that a noun with its particle may belong to."""

from collections.abc import Iterator

from app.grammar.edit_context import EditContext
from app.japanese.lexicon import is_a
from app.japanese.syntax import Predicate, governor
from app.japanese.word_classes import is_noun

_MOST_CANDIDATES = 3


def governors(edit: EditContext, particle: str) -> Iterator[Predicate]:
    """The nearest first. One farther off is offered only across a clause that may not own it."""
    position, passed = edit.after, 0
    while passed < _MOST_CANDIDATES:
        predicate = governor(edit, position)
        if predicate is None:
            if (resumed := _past_quotation(edit, position)) is None:
                return
            position = resumed
            continue
        index = position + len(predicate.between)
        is_taken = any(w.surface == particle and w.pos2 == "格助詞" for w in predicate.between)
        if is_taken and not _is_purpose(edit, index - 2):
            return
        yield predicate._replace(between=edit.words[edit.after : index])
        owns_it = not passed and is_adjacent(predicate) and predicate.word.pos == "動詞"
        position, passed = edit.past_endings(index + 1), passed + 1
        leads_to_motion = is_a(edit.word(position), "motion") or _is_purpose(edit, index)
        if not leads_to_motion and (owns_it or not predicate.describes_noun):
            return


def is_adjacent(predicate: Predicate) -> bool:
    """Nothing stands between but は or も, an adverb, or the noun that する makes a verb of."""
    between = predicate.between[: -1 if predicate.name != predicate.word.base else None]
    return all(
        word.pos == "副詞" or word.pos2 in ("係助詞", "副助詞") or word.pos3 == "副詞可能"
        for word in between
    ) and not any(map(is_noun, between[:-1]))


def _is_purpose(edit: EditContext, index: int) -> bool:
    """The 見 of 見に行く."""
    verb, particle, motion = (edit.word(index + step) for step in range(3))
    return verb.pos == "動詞" and particle.surface == "に" and is_a(motion, "motion")


def _past_quotation(edit: EditContext, position: int) -> int | None:
    for index in range(position, len(edit.words)):
        word = edit.words[index]
        if word.surface == "「":
            closing = edit.corrected.find("」", edit.offset(index))
            return edit.index_at(closing) + 1 if closing > 0 else None
        if word.conjugation or (word.pos == "補助記号" and index > position):
            break
    return None
