"""A verb that does not fit its subject or its receiver."""

from collections.abc import Iterator

from app.correction.textbook.parsed import Parsed, is_a
from app.text.changes import Change
from app.text.script import is_hiragana


def giving(parsed: Parsed) -> Iterator[Change]:
    """Nobody あげる to the speaker."""
    for index, word in enumerate(parsed.words):
        # In any other form it may be an order, an offer or a quotation.
        if word.base == "あげる" and parsed.rest(index + 1).startswith(
            ("ました", "ます。", "た。")
        ):
            predicate = max((i for i in parsed.predicates if i <= index), default=index)
            markers = {m for noun, m in parsed.marked(predicate) if is_a(parsed[noun], "speaker")}
            if markers == {"に"}:
                yield from parsed.swap_verb(index, "くれる")


def existence(parsed: Parsed) -> Iterator[Change]:
    """いる is for people and animals, and ある for things."""
    for index in parsed.predicates:
        lemma = parsed[index].lemma
        # A plain いる might be 要る.
        if lemma not in ("居る", "有る") or parsed[index + 1].lemma != "ます":
            continue
        marked = list(parsed.marked(index))
        subjects = [noun for noun, marker in marked if marker in ("は", "が")]
        is_placed = any(m in ("に", "には") and is_a(parsed[n], "position") for n, m in marked)
        if len(subjects) != 1 or not is_placed:
            continue
        subject = parsed[subjects[0]]
        # The end of a word in kana may be anything, and 本屋さん is a shop.
        is_suffix = is_hiragana(subject.surface) and not parsed.stands_alone(subjects[0])
        if is_suffix and parsed[subjects[0] - 1].pos3 != "人名":
            continue
        if lemma == "居る" and is_a(subject, "building", "thing"):
            yield from parsed.swap_verb(index, "ある")
        elif lemma == "有る" and is_a(subject, "animate"):
            yield from parsed.swap_verb(index, "いる")
