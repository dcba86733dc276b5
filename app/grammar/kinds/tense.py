"""A tense that a word of time rules out: 先週は寒いです."""

from collections.abc import Iterator

from app.grammar.corruption import cued_by, rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.kinds.verb_forms.explaining import construction_after
from app.grammar.reason import Reason
from app.grammar.tokens import FINAL
from app.japanese.analysis import Analysis
from app.japanese.conjugation import conjugate, paradigm
from app.japanese.lexicon import is_a
from app.japanese.word_classes import CONTENT_WORDS, NO_WORD, is_na_adjective, is_noun, starts_noun
from app.text.changes import Change

_in_past = cued_by("@past_time")
_in_future = cued_by("@future_time")
_ENDINGS = [
    ("ます", "ました"),
    ("ません", "ませんでした"),
    ("いです", "かったです"),
    ("です", "でした"),
    ("だ", "だった"),
    ("い", "かった"),
]


_CORRUPTIONS = [
    rewrite(40, f"[まし た] {FINAL}", "ます", _in_past),
    rewrite(22, f"!ん [でし た] {FINAL}", "です", _in_past),
    rewrite(40, f"ませ ん [でし た] {FINAL}", "-", _in_past),
    rewrite(40, "[@adj|@nai|@tai+#連用形-促音便 た] です|@stop", "{0:dictionary}", _in_past),
    rewrite(6, "[@verb @ta] @stop", "{0:dictionary}", _in_past),
    rewrite(40, "@past_time [#動詞 @ta] #名詞", "{0:dictionary}"),
    rewrite(10, f"[ます] {FINAL}", "ました", _in_future),
]


def past_time(parsed: Analysis) -> Iterator[Change]:
    if (index := _timed_predicate(parsed, "past_time")) is None:
        return
    word = parsed.word(index)
    if any(is_a(each, "apology_or_thanks") for each in parsed.words):
        return
    if word.pos == "形容詞" and parsed.text_from(index + 1) in ("です。", "です"):
        if past := conjugate(word.base, word.conjugation, "past"):
            yield parsed.change(index, index + 1, past)
    elif parsed.text_from(index) in ("です。", "です") and (
        is_na_adjective(parsed.word(index - 1)) or is_a(parsed.word(index - 1), "weather")
    ):
        yield parsed.change(index, index + 1, "でした")


def future_time(parsed: Analysis) -> Iterator[Change]:
    """明日、泳ぎました. Only everyday verbs, because 明日、予約しました is right."""
    if (index := _timed_predicate(parsed, "future_time")) is None:
        return
    is_past = parsed.text_from(index + 1) in ("ました。", "ました")
    if is_past and is_a(parsed.action(index), "everyday_action"):
        yield parsed.change(index + 1, index + 3, "ます")


def _timed_predicate(parsed: Analysis, time: str) -> int | None:
    """The only predicate, if the only word of time is of this class and belongs to it."""
    times = list(_times(parsed))
    if len(parsed.predicates) != 1 or len(times) != 1 or times[0][0] != time:
        return None
    after = times[0][1]
    is_adverb = parsed.word(after).pos not in ("助詞", "接尾辞") and not any(
        word.surface == "の" for word in parsed.words[after:]
    )
    is_topic = parsed.word(after).surface == "は"
    is_contrasted = any(
        is_a(w, "present_time", "habitual_time", "time_limit") for w in parsed.words
    )
    is_sure = is_topic or (is_adverb and parsed.word(after).pos3 != "サ変可能")
    return parsed.predicates[0] if is_sure and not is_contrasted else None


def _times(parsed: Analysis) -> Iterator[tuple[str, int]]:
    """The class of each expression of time, and the word after it."""
    for index, word in enumerate(parsed.words):
        noun = parsed.word(index + 2) if parsed.word(index + 1).surface == "の" else NO_WORD
        if is_a(word, "youth") and noun.lemma in ("時", "頃"):
            yield "past_time", index + 3
        for time in ("past_time", "future_time"):
            if is_a(word, time):
                yield time, index + (3 if is_a(noun, "part_of_time") else 1)


def tense(edit: EditContext) -> Reason | None:
    first, stop = edit.phrase()
    head = edit.word(first + (edit.word(first + 1).lemma == "為る"))
    forms = paradigm(head.base, head.conjugation)
    pairs = [*_ENDINGS, (forms["dictionary"], forms["past"])] if forms else _ENDINGS
    for present, past in pairs:
        if (start := edit.swap_position(present, past)) is not None:
            name, end = "past", start + len(past)
        elif (start := edit.swap_position(past, present)) is not None:
            name, end = "non_past", start + len(present)
        else:
            continue
        if end not in edit.boundaries or not _is_well_formed(edit, present, start):
            continue
        if construction_after(edit, "past" if name == "past" else "dictionary", end):
            return None
        closes = edit.word(stop).pos in ("補助記号", "") or edit.word(stop).pos2 == "終助詞"
        time = "any_past_time" if name == "past" else "any_future_time"
        if closes and (cue := _time_word(edit, first, time)):
            return edit.reason(f"tense.{name}_after", time=cue)
        return _by_clause(edit, name, first, stop) or edit.reason(f"tense.{name}")
    return None


def _by_clause(edit: EditContext, name: str, first: int, stop: int) -> Reason | None:
    noun = edit.word(stop)
    is_verb = edit.word(first).pos == "動詞" or edit.word(first + 1).lemma == "為る"
    if is_verb and starts_noun(noun):
        while is_noun(edit.word(stop + 1)) and (
            noun.pos == "接頭辞" or edit.word(stop + 1).pos == "接尾辞"
        ):
            stop += 1
        named = edit.right(edit.phrase()[1], stop + 1)
        if name == "past":
            return edit.reason("tense.completed", noun=named)
        return (
            edit.reason("tense.not_completed", noun=named) if noun.lemma in ("時", "前") else None
        )
    # Before another content word, the verb may describe a noun farther on.
    if name != "past" or noun.pos in CONTENT_WORDS:
        return None
    if cue := _time_word(edit, first, "any_past_time"):
        return edit.reason("tense.past_after", time=cue)
    for index, word in enumerate(edit.words):
        ends_clause = edit.word(index + 1).pos2 in ("句点", "接続助詞") or edit.text_from(
            index + 1
        ).startswith(("ので", "のに"))
        if word.lemma == "た" and ends_clause and not first <= index < stop:
            return edit.reason("tense.past_like", other=edit.right(edit.head(index), index + 1))
    return None


def _is_well_formed(edit: EditContext, present: str, start: int) -> bool:
    """きれかった and 高いでした are wrong in any tense."""
    word = edit.word(edit.phrase()[0])
    if present in ("い", "いです"):
        return any(
            edit.word(index).conjugation.endswith(("形容詞", "タイ", "ナイ"))
            for index in (edit.index - 1, edit.index)
        )
    if present in ("です", "だ"):
        return not word.conjugation or edit.corrected.endswith("ん", 0, start)
    return True


def _time_word(edit: EditContext, stop: int, name: str) -> str | None:
    """A word of time that no other clause or noun can have claimed."""
    for index in reversed(range(stop)):
        word = edit.words[index]
        if is_a(word, name):
            following = edit.word(index + 1)
            if following.surface == "の":
                following = edit.word(index + 3)
                if not is_a(edit.word(index + 2), "part_of_time"):
                    return None
            return word.surface if following.pos != "助詞" or following.surface in "はに" else None
        if word.pos in ("動詞", "助動詞") and word.surface not in ("な", "に"):
            return None
    return None


KIND = ErrorKind(
    corruptions=_CORRUPTIONS,
    rules={"past_time": past_time, "future_time": future_time},
    may_change=frozenset({"tense"}),
    explainers=[tense],
    precedence=100,
)
