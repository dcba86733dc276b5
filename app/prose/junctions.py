"""What the words on either side of a gap say: can a sentence end there, and can one begin?"""

import re
from enum import Enum, auto
from typing import NamedTuple

from app.japanese.analysis import Analysis
from app.japanese.lexicon import is_a
from app.japanese.morphology import Word
from app.japanese.word_classes import ends_plain_clause, is_noun
from app.text.script import has_japanese

# They may end a title, or the first line of a letter.
_ADDRESSING = re.compile("(について|より|とは|(さん|さま|様|先生|ちゃん|くん|君|母|父)へ)$")
_STARTS_NO_WORD = "ーっゃゅょぁぃぅぇぉッャュョァィゥェォン々"
_CONNECTIVE = re.compile(
    "でも|では、|だから|ですから|ですが|だが|だけど|なので|ところで|もう|もし|もちろん"
)


class Ending(Enum):
    POLITE = auto()
    CASUAL = auto()
    """だ, or a final particle after a plain form. Neither can describe a noun."""
    PLAIN = auto()
    """A plain form, which may also describe a noun; or a greeting."""
    NOUN = auto()
    PARTICLE = auto()
    UNFINISHED = auto()


class Beginning(Enum):
    FREE = auto()
    LEANING = auto()
    """It could begin a sentence, but reads better as going on from the words before."""
    BOUND = auto()
    """A particle, an ending, or the rest of a word."""


class Junction(NamedTuple):
    ending: Ending
    beginning: Beginning
    last: Word
    first: Word

    @property
    def is_japanese(self) -> bool:
        return has_japanese(self.last.surface) and has_japanese(self.first.surface)


def junction(before: str, after: str) -> Junction:
    """Both sides are folded, and neither is empty."""
    joined, alone = Analysis(before + after), Analysis(before + "。")
    first, opening = joined.word(joined.index_at(len(before))), Analysis(after).word(0)
    in_a_word = not joined.is_boundary(len(before))
    ending = _ending(alone)
    is_bound = in_a_word or _is_bound(first)
    if ending is Ending.POLITE and not _is_bound(opening):
        # The dictionary is too ready to see more of such an ending: です|ど|こ.
        is_bound = (
            first.pos == "助動詞" if in_a_word else is_bound and first.surface == opening.surface
        )
    if ending in (Ending.POLITE, Ending.CASUAL, Ending.PLAIN) and _CONNECTIVE.match(after):
        beginning = Beginning.FREE
    elif after[0] in _STARTS_NO_WORD or (
        is_bound and (_is_bound(opening) or not after[0].isalnum())
    ):
        beginning = Beginning.BOUND
    else:
        beginning = Beginning.LEANING if is_bound or _leans_back(first, after) else Beginning.FREE
    return Junction(ending, beginning, alone.word(len(alone.words) - 2), first)


def _ending(parsed: Analysis) -> Ending:
    last = index = len(parsed.words) - 2
    if parsed.word(last).surface == "の":
        # 住んでいるの may be a sentence. 高いの is more likely to go on with a noun.
        before = parsed.word(last - 1)
        ends_a_verb = before.pos in ("動詞", "助動詞") and ends_plain_clause(before)
        return Ending.PLAIN if ends_a_verb else Ending.PARTICLE
    while parsed.word(index).pos2 == "終助詞" or (
        index == last and parsed.word(index).surface == "か"
    ):
        index -= 1
    word, before = parsed.word(index), parsed.word(index - 1)
    is_final = word.form.startswith(("終止形", "連体形", "意志推量形", "命令形"))
    polite = {word.lemma, before.lemma if word.lemma in ("た", "ず") else ""} & {"ます", "です"}
    if is_final and (polite or word.lemma in ("下さる", "為さる")):
        return Ending.POLITE
    if is_final and (index < last or (word.lemma, word.surface) == ("だ", "だ")):
        return Ending.CASUAL
    if index < last or word.pos == "感動詞" or (is_final and word.surface != "な"):
        return Ending.PLAIN
    if _ADDRESSING.search(parsed.text[:-1]) or is_noun(word) or word.pos in ("形状詞", "接尾辞"):
        return Ending.NOUN
    if word.pos2 in ("格助詞", "係助詞", "読点", "括弧開"):
        return Ending.PARTICLE
    return Ending.NOUN if word.pos in ("記号", "補助記号") else Ending.UNFINISHED


def _is_bound(word: Word) -> bool:
    return word.pos in ("助詞", "助動詞", "接尾辞") or word.pos2 in (
        "読点",
        "句点",
        "括弧閉",
        "助動詞語幹",
    )


def _leans_back(word: Word, after: str) -> bool:
    # The dictionary takes a lone つもり for a verb.
    is_formal_noun = (is_a(word, "formal_noun") and word.pos == "名詞") or after.startswith(
        "つもり"
    )
    return is_formal_noun or word.lemma in ("下さる", "過ぎる")
