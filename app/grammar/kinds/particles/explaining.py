"""Why a particle is wrong, missing or needless."""

import re

from app.grammar.edit_context import EditContext
from app.grammar.kinds.particles.governing import governors, is_adjacent
from app.grammar.kinds.particles.roles import broad_role, role_of
from app.grammar.kinds.particles.topic import why_ga, why_wa
from app.grammar.phrases import phrase_around
from app.grammar.reason import Reason
from app.japanese.lexicon import CLASSES, IDIOMS, SET_PHRASES, is_a
from app.japanese.syntax import Noun, Predicate, noun_before
from app.japanese.word_classes import is_na_adjective, is_noun, starts_noun

_AMOUNT = "[0-9一二三四五六七八九十百千万何数半]+"
_DURATION = re.compile(
    f"({_AMOUNT}(時間|分間|日間|週間|年間|[かヶカケ]月間?|回|度)半?|長い間|一日中|一晩中)"
    "(ぐらい|くらい|ほど|以上)?$"
)
_RATE = re.compile(f"{_AMOUNT}(回|度|日|本|人|冊|時間)")
_UNIT = re.compile("(日|週間?|月|年|時間)$")
_ATTACHING = re.compile(
    "みたい|らしい|より|以[外上下来]|向け|なし|[ぐく]らい|だけ|しか|そうで|そうだ"
)


def particle(edit: EditContext) -> Reason | None:
    first, stop = edit.index, edit.after
    old, new = edit.wrong(first, stop), edit.right(first, stop)
    if not {old, new} <= CLASSES["particle"] | {""} or old == new:
        return None
    if new and edit.word(first).pos not in ("助詞", "助動詞"):
        return None
    if edit.previous.pos == "動詞" and not edit.previous.form.startswith(("終止形", "連体形")):
        if new == "に" and edit.following.lemma in CLASSES["motion"]:
            right = edit.right(edit.head(first - 1), stop) + edit.following.base
            return edit.reason("particle.purpose", right=right) if old else None
        if not new or edit.word(first).lemma == "て":
            return None
    noun = _what_it_follows(edit)
    values = {"old": old, "new": new, "noun": noun.text}
    values |= {"wrong": noun.text + old, "right": noun.text + new}
    if new and (phrase := phrase_around(edit, SET_PHRASES)):
        return edit.reason("particle.set_phrase", phrase=phrase, meaning=SET_PHRASES[phrase])
    name, named = _why(edit, old, new, noun) if new else _why_needless(edit, old, noun)
    return edit.reason(f"particle.{name}", **values, **named)


def _why(edit: EditContext, old: str, new: str, noun: Noun) -> tuple[str, dict[str, str]]:
    """The name of the text, and the words that it names. The narrowest reason goes first."""
    for_ga, ending = why_ga(edit) if (old, new) == ("は", "が") else (None, "")
    if for_ga and for_ga != "new_subject":
        return for_ga, {"ending": ending}
    if new == "と" and edit.previous.form == "意志推量形" and edit.following.lemma == "為る":
        return "idiom", {"phrase": "〜(よ)うとする"}
    if phrase := phrase_around(edit, IDIOMS["particle"]):
        return "idiom", {"phrase": phrase}
    if name := _by_neighbours(edit, old, new, noun):
        return name, {}
    # In には and でも, the first particle is the one that the predicate calls for.
    case = new[0] if len(new) == 2 and new[1] in "はも" and not old.startswith(new[0]) else new
    predicates = list(governors(edit, case))
    idiom = phrase_around(edit, IDIOMS["collocation"]) if old != "は" else None
    for predicate in predicates:
        role = role_of(old, case, noun, predicate)
        if role and (not idiom or role in ("object", "subject", "entering", "ability")):
            return role, {"verb": predicate.name}
    if idiom:
        return "idiom", {"phrase": idiom}
    nearest = predicates[0] if predicates else None
    if name := _by_noun(edit, old, case, noun, nearest):
        return name, {}
    if (old, new) == ("は", "が"):
        return for_ga or "better", {}
    follows_noun = not edit.previous.conjugation and not is_na_adjective(edit.previous)
    if nearest and follows_noun and (role := broad_role(old, case, noun, nearest)):
        return role, {"verb": nearest.name}
    is_case = new in ("に", "と") or (new == "で" and noun.kind == "place")
    if not old and is_case and edit.following.surface in ("は", "も", "しか"):
        return "kept_before_topic", {"ending": edit.following.surface}
    return "better" if old else "missing_after", {}


def _what_it_follows(edit: EditContext) -> Noun:
    previous = edit.previous
    if is_noun(previous):
        return noun_before(edit, edit.index)
    if previous.pos in ("補助記号", ""):
        return Noun("〜", "unsure")
    if previous.pos == "助詞" and previous.lemma != "て":
        return Noun(noun_before(edit, edit.index - 1).text + previous.surface, "unsure")
    return Noun(edit.right(edit.head(edit.index - 1), edit.index), "unsure")


def _why_needless(edit: EditContext, old: str, noun: Noun) -> tuple[str, dict[str, str]]:
    if old in ("の", "が", "を") and (ending := _ATTACHING.match(edit.rest)):
        return "attaches", {"ending": ending[0].replace("そうで", "そうだ")}
    return _needless_here(edit, old, noun), {}


def _needless_here(edit: EditContext, old: str, noun: Noun) -> str:
    previous, following = edit.previous, edit.following
    neighbours = {previous.surface, following.surface}
    if old in ("に", "で") and is_a(previous, "bare_time") and following.pos != "助詞":
        return "bare_time"
    if old in neighbours and "助詞" in (previous.pos, following.pos):
        return "repeated"
    if old in ("が", "を") and neighbours & {"は", "も"}:
        return "replaced_by_topic"
    if old == "で" and following.surface == "も" and _is_negated(edit):
        return (
            "not_any" if is_a(previous, "question_word") or "一" in noun.text else "needless_after"
        )
    if old in ("に", "を", "で") and _DURATION.search(edit.corrected[: edit.start]):
        return "bare_duration"
    is_amount = noun.kind == "quantity" or previous.surface in ("ぐらい", "くらい", "たくさん")
    if is_amount and old in ("を", "の", "が") and following.pos == "動詞":
        return "bare_quantity"
    if noun.kind == "quantity" and old == "に" and following.lemma == "掛かる":
        return "bare_quantity"
    if following.lemma == "です" and old in ("が", "を", "に"):
        return "before_desu"
    if previous.pos == "副詞" and old in ("に", "の", "で", "と", "を"):
        return "bare_adverb"
    return "needless" if previous.pos in ("補助記号", "") else "needless_after"


def _is_negated(edit: EditContext) -> bool:
    return any(word.lemma in ("ず", "ない", "無い") for word in edit.words[edit.after :][:7])


def _by_neighbours(edit: EditContext, old: str, new: str, noun: Noun) -> str | None:
    previous, following, later = edit.previous, edit.following, edit.words[edit.after :]
    asks = is_a(previous, "question_word")
    match new:
        case "は":
            return why_wa(edit, old)
        case "が" if is_a(previous, "sensation") and following.lemma == "為る":
            return "sensation"
        case "も" if asks and _is_negated(edit):
            return "none_at_all"
        case "も" if noun.kind == "quantity" and old != "は":
            return "as_many_as"
        case "と" if previous.surface == "」" and any(is_a(w, "quoting") for w in later):
            return "quotation"
        case "と" if is_a(following, "quoting") and (asks or not is_noun(previous)):
            return "quotation"
        case "と" if following.lemma in ("申す", "言う") and old and previous.pos3 == "人名":
            return "naming"
        case "と" if following.lemma in ("一緒", "同じ"):
            return "together" if following.lemma == "一緒" else "same"
        case "と" | "や" if old in ("と", "や", "も", "で", "") and _joins_nouns(edit):
            return "listing"
        case "か" if following.pos2 != "句点" and _closes_question(edit):
            return "embedded_question"
        case "へ" if old == "に" and following.surface == "の":
            return "e_no"
        case "に" if _is_unit(noun) and _RATE.match(edit.rest):
            return "rate"
        case "より" if any(word.pos == "形容詞" or is_na_adjective(word) for word in later):
            return "comparison"
        case "で" if noun.kind != "time" and edit.rest.startswith(("一番", "いちばん")):
            return "range"
        case "の" if is_noun(previous) and starts_noun(following):
            return "linking"
    return None


def _is_unit(noun: Noun) -> bool:
    return noun.text in ("週", "月", "年") or bool(
        noun.text[0] in "一1" and _UNIT.search(noun.text)
    )


def _joins_nouns(edit: EditContext) -> bool:
    """Both nouns are of one kind: in 友達と映画を見る, と means "with"."""
    stop = edit.after
    while is_noun(edit.word(stop)):
        stop += 1
    if stop == edit.after or edit.word(stop).pos not in ("助詞", "助動詞"):
        return False
    kinds = {noun_before(edit, end).kind for end in (edit.index, stop)}
    return is_noun(edit.previous) and (
        edit.new == "や" or (len(kinds) == 1 and "unsure" not in kinds)
    )


def _closes_question(edit: EditContext) -> bool:
    earlier = edit.words[max(0, edit.index - 8) : edit.index]
    asks = any(
        is_a(w, "question_word") or w.lemma in ("どう", "どんな", "幾ら", "何時", "何故")
        for w in earlier
    )
    is_asked = edit.following.lemma in ("分かる", "知る", "教える", "聞く")
    return is_asked or (asks and not is_a(edit.previous, "question_word"))


def _by_noun(
    edit: EditContext, old: str, new: str, noun: Noun, predicate: Predicate | None
) -> str | None:
    """What the noun alone makes certain, whichever predicate governs it."""
    if edit.word(edit.index).pos2 == "接続助詞" or edit.previous.conjugation:
        return None
    if new in ("から", "まで") and edit.following.lemma != "出来る":
        return "starting_point" if new == "から" else "end_point"
    if new == "に" and edit.following.lemma not in ("成る", "為る") and _is_a_time(edit, noun):
        return "time" if old == "で" or is_a(edit.previous, "clock_or_month") else None
    if new != "で" or old not in ("に", "を", "へ", "と", "が", ""):
        return None
    if noun.kind == "place" and old == "に" and predicate and predicate.word.pos == "動詞":
        return "place"
    if noun.kind == "quantity":
        return "amount"
    if name := {"tool": "means", "cause": "cause"}.get(noun.kind):
        return name
    # The で of 学生で is a form of だ, which the dictionary often takes for the particle.
    if is_na_adjective(edit.previous) or edit.previous.pos == "形状詞":
        return None
    if old == "に":
        return "circumstance"
    # でも may be "even".
    if edit.following.surface == "も":
        return None
    return (
        "setting" if predicate and is_adjacent(predicate) and predicate.word.pos == "動詞" else None
    )


def _is_a_time(edit: EditContext, noun: Noun) -> bool:
    """間 and 前 are places too, but not after a verb."""
    if edit.previous.lemma in ("間", "前"):
        return bool(edit.word(edit.index - 2).conjugation)
    return noun.kind == "time" or edit.previous.lemma in ("時期", "時代", "期間")
