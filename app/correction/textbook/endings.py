"""The end of a sentence that does not answer its beginning."""

import re
from collections.abc import Iterator

from app.correction.explaining.word_classes import NO_WORD, is_na_adjective
from app.correction.textbook.parsed import Parsed, is_a
from app.japanese.conjugation import conjugate, in_same_form
from app.text.changes import Change

_POLITE_END = re.compile("(ます|ました|たいです)。?$")


def past_time(parsed: Parsed) -> Iterator[Change]:
    """先週は寒いです."""
    if (index := _timed_predicate(parsed, "past_time")) is None:
        return
    word = parsed[index]
    if word.pos == "形容詞" and parsed.rest(index + 1) in ("です。", "です"):
        if past := conjugate(word.base, word.conjugation, "past"):
            yield parsed.change(index, index + 1, past)
    elif parsed.rest(index) in ("です。", "です") and (
        is_na_adjective(parsed[index - 1]) or is_a(parsed[index - 1], "weather")
    ):
        yield parsed.change(index, index + 1, "でした")


def future_time(parsed: Parsed) -> Iterator[Change]:
    """明日、泳ぎました. Only everyday verbs, because 明日、予約しました is right."""
    if (index := _timed_predicate(parsed, "future_time")) is None:
        return
    is_past = parsed.rest(index + 1) in ("ました。", "ました")
    if is_past and is_a(parsed.action(index), "everyday_action"):
        yield parsed.change(index + 1, index + 3, "ます")


def _timed_predicate(parsed: Parsed, time: str) -> int | None:
    """The only predicate, if the only word of time is of this class and belongs to it."""
    times = list(_times(parsed))
    if len(parsed.predicates) != 1 or len(times) != 1 or times[0][0] != time:
        return None
    after = times[0][1]
    is_adverb = parsed[after].pos not in ("助詞", "接尾辞") and not any(
        word.surface == "の" for word in parsed.words[after:]
    )
    is_topic = parsed[after].surface == "は"
    is_contrasted = any(is_a(word, "present_time") for word in parsed.words)
    is_sure = is_topic or (is_adverb and parsed[after].pos3 != "サ変可能")
    return parsed.predicates[0] if is_sure and not is_contrasted else None


def _times(parsed: Parsed) -> Iterator[tuple[str, int]]:
    """The class of each expression of time, and the word after it."""
    for index, word in enumerate(parsed.words):
        noun = parsed[index + 2] if parsed[index + 1].surface == "の" else NO_WORD
        if is_a(word, "youth") and noun.lemma in ("時", "頃"):
            yield "past_time", index + 3
        for time in ("past_time", "future_time"):
            if is_a(word, time):
                yield time, index + (3 if is_a(noun, "part_of_time") else 1)


def hobby(parsed: Parsed) -> Iterator[Change]:
    """趣味は泳ぎます: a hobby or a dream is a thing, so the verb needs こと."""
    if len(parsed.predicates) != 1:
        return
    index = parsed.predicates[0]
    marked = list(parsed.marked(index))
    topics = [noun for noun, marker in marked if marker == "は"]
    has_own_argument = any(
        m in ("を", "に", "へ") and n > max(topics, default=0) for n, m in marked
    )
    if len(topics) != 1 or not is_a(parsed[topics[0]], "pursuit") or not has_own_argument:
        return
    verb = parsed[index]
    ending = parsed.rest(index + 1).rstrip("。")
    if verb.pos == "動詞" and not is_a(verb, "said_of_pursuits") and ending in ("ます", "たいです"):
        yield parsed.change(index, index + 2 + (ending != "ます"), verb.base + "ことです")


def lone_tari(parsed: Parsed) -> Iterator[Change]:
    """読んだり、書きます: the last action of the list takes たり too, and then する."""
    if len(parsed.predicates) < 2:
        return
    *_, before, last = parsed.predicates
    verb, ending = parsed[last], _POLITE_END.fullmatch(parsed.rest(last + 1))
    is_listed = parsed[before].pos == "動詞" and parsed[before + 1].lemma == "たり"
    if not (ending and is_listed and verb.pos == "動詞"):
        return
    if not is_a(parsed.action(last), "everyday_action"):
        return
    if text := in_same_form(verb, parsed[before + 1], verb.base, verb.conjugation):
        yield parsed.change(last, last + 1, text + "し")
