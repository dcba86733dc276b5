"""は against が, by the clause that the noun belongs to."""

import re

from app.grammar.edit_context import EditContext
from app.japanese.lexicon import is_a
from app.japanese.morphology import Word
from app.japanese.word_classes import hangs_on, is_noun, starts_noun

_CONDITIONS = ("たら", "だら", "ば", "なら", "時", "とき")
_AT_THE_AGE = re.compile("[^、をにはが]{1,5}の(時|とき|頃|ころ)")
_ENDINGS = ("筈", "訳", "積もり", "予定", "所")
_MOST = ("一番", "いちばん", "最も")
_ASKING = ("いつ", "いくら", "どう", "いかが", "どんな", "なぜ", "どうして")


def why_ga(edit: EditContext) -> tuple[str | None, str]:
    """The name of the reason for が in place of は, and the end of the clause if it names that."""
    if is_a(edit.previous, "question_word") or edit.word(edit.index - 2).base in ("どの", "どんな"):
        return "question_subject", ""
    if _AT_THE_AGE.match(edit.rest):
        return "condition_subject", ""
    if (found := _own_predicate(edit)) is None:
        return None, ""
    first, stop = found
    last, following = edit.word(stop - 1), edit.word(stop)
    is_duty = last.surface == "ば" and edit.text_from(stop).startswith(("なら", "なり", "いけ"))
    if not is_duty and (last.surface in _CONDITIONS or following.surface in _CONDITIONS):
        return "condition_subject", ""
    is_compared = (edit.previous.lemma, edit.previous.base_reading) == ("方", "ホウ")
    if is_compared and edit.word(first).pos != "動詞":
        return "chosen_subject", ""
    if (link := _link(edit, stop)) is not None:
        return "subordinate_subject", edit.right(first, stop) + link
    if _is_made_a_noun(edit, stop):
        return "clause_subject", ""
    if following.pos in ("副詞", "形容詞", "連体詞"):
        return None, ""
    return "chosen_subject" if is_compared or edit.rest.startswith(_MOST) else "new_subject", ""


def why_wa(edit: EditContext, old: str) -> str | None:
    later = edit.words[edit.after :]
    if not (
        is_noun(edit.previous) or edit.previous.pos2 == "準体助詞" or edit.previous.surface == "」"
    ):
        return None
    asks = any(is_a(word, "question_word") or word.surface in _ASKING for word in later[:2])
    if asks and edit.corrected.rstrip("。").endswith(("か", "？")):
        return "topic_of_question"
    # After another topic, は sets up a contrast instead.
    earlier = edit.corrected[: edit.start].rpartition("、")[2]
    return "topic" if "は" not in earlier and old not in ("も", "へ", "と") else None


def _own_predicate(edit: EditContext) -> tuple[int, int] | None:
    """The words of the first predicate, with its endings, unless it has another subject."""
    start = edit.after + edit.rest.startswith(_MOST)
    for index in range(edit.after, len(edit.words)):
        word = edit.words[index]
        has_own_subject = word.pos2 in ("格助詞", "係助詞") and word.surface in ("が", "は")
        if word.surface == "「" or (has_own_subject and is_noun(edit.word(index - 1))):
            return None
        is_attribute = index == start and (word.pos == "形容詞" or word.pos == "形状詞")
        if (index in edit.predicates or is_attribute) and not _is_adverbial(edit, index):
            stop = index + 1
            while _goes_on(edit.word(stop - 1), edit.word(stop)):
                stop += 1
            # After a comma, the noun skips the clauses that come first.
            is_skipped = edit.following.surface == "、" and stop < len(edit.words) - 1
            first = edit.head(index)
            while is_noun(edit.word(first)) and is_noun(edit.word(first - 1)):
                first -= 1
            return None if is_skipped else (max(first, edit.after), stop)
    return None


def _goes_on(before: Word, word: Word) -> bool:
    """An ending, or the second verb of 走りきる and 多すぎる."""
    is_compound = word.pos == "動詞" and before.form.startswith(("連用形", "語幹"))
    return hangs_on(before, word) or (is_compound and before.pos in ("動詞", "形容詞"))


def _is_adverbial(edit: EditContext, index: int) -> bool:
    """The 早く of 早く来る, and the 遊び of 遊びに来る."""
    word, following = edit.word(index), edit.word(index + 1)
    if word.pos == "形状詞":
        return following.surface == "に"
    if not word.form.startswith("連用形") or following.pos == "補助記号":
        return False
    return following.surface == "に" or (word.pos == "形容詞" and not hangs_on(word, following))


def _link(edit: EditContext, stop: int) -> str | None:
    """What makes the clause lean on a later one."""
    last, following, rest = edit.word(stop - 1), edit.word(stop), edit.text_from(stop)
    ends_sentence = rest.startswith(("からです", "からだ", "のです", "のでは", "のでし"))
    for link in ("ので", "のに", "から", "まで", "ため", "せい", "おかげ", "かどうか"):
        if rest.startswith(link) and not ends_sentence:
            return link
    if following.surface in ("と", "か") and edit.word(stop + 1).pos2 != "句点":
        return None if rest.startswith("かもしれ") else following.surface
    if last.surface in ("て", "で") or last.lemma == "たり":
        return "も" if following.surface == "も" else ""
    return None


def _is_made_a_noun(edit: EditContext, stop: int) -> bool:
    """Not by the の of のです or the はず of はずです, which only end the sentence."""
    noun, following = edit.word(stop), edit.word(stop + 1)
    if not edit.word(stop - 1).form.startswith(("連体形", "終止形")):
        return False
    if edit.text_from(stop).startswith(("ような", "「")):
        return True
    if following.lemma in ("だ", "です") and (noun.pos == "助詞" or noun.lemma in _ENDINGS):
        return False
    return noun.pos2 == "準体助詞" or (starts_noun(noun) and noun.pos2 != "助動詞語幹")
