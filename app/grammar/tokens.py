"""Words with the tags that corruptions match on.

A word's tags are its surface, `=` with its lemma or dictionary form, `#` with each UniDic
feature, and `@` with each class below or of the lexicon that it belongs to.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from app.japanese.conjugation import is_potential, paradigm, unvoiced, voiced
from app.japanese.lexicon import classes_of, is_a
from app.japanese.morphology import Word, analyse
from app.japanese.word_classes import NO_WORD
from app.text.script import has_kanji, is_hiragana, is_katakana

_E_TO_I = str.maketrans("けげせてねべめれえ", "きぎしちにびみりい")


@dataclass(frozen=True, slots=True, eq=False)
class Token:
    """`word` may be respelt in kana; `tags` always describe the `native` spelling."""

    word: Word
    native: str
    tags: frozenset[str]

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def __format__(self, form: str) -> str:
        """A conjugated form by name; `root` drops the last kana, and `slipped` gives 食び."""
        match form:
            case "":
                return self.word.surface
            case "root":
                return self.word.base[:-1]
            case "slipped":
                return self.word.surface.translate(_E_TO_I)
            case "before_masu":
                return format(self, "polite")[:-2]
            case "voiced":
                return voiced(self.word.surface)
            case "unvoiced":
                return unvoiced(self.word.surface)
        return paradigm(self.word.base, self.word.conjugation)[form]


# Stands before the first word and after the last.
EDGE = Token(NO_WORD, "", frozenset(["@edge", "@stop"]))

FINAL = "@stop|か|が|ね|よ"
THING = "@noun+!@person|@animal|#固有名詞"

_POLITE = ("です", "ます")
_DERIVED_CLASSES: dict[str, Callable[[Word], bool]] = {
    "@noun": lambda w: (
        (w.pos in ("名詞", "代名詞") and w.pos2 != "助動詞語幹") or w.pos2 == "名詞的"
    ),
    "@verb": lambda w: "passive" in paradigm(w.base, w.conjugation) and w.lemma != "てる",
    "@godan": lambda w: w.pos == "動詞" and w.conjugation.startswith("五段"),
    "@ichidan": lambda w: w.pos == "動詞" and w.conjugation.startswith(("上一段", "下一段")),
    "@potential": is_potential,
    "@adj": lambda w: w.conjugation == "形容詞" and w.lemma != "無い",
    "@nai": lambda w: w.lemma in ("ない", "無い") and bool(w.conjugation),
    "@tai": lambda w: w.conjugation == "助動詞-タイ",
    "@na": lambda w: (
        (w.pos == "形状詞" and w.pos2 == "一般") or w.pos2 == "形状詞的" or "形状詞可能" in w.pos3
    ),
    "@plain": lambda w: w.form in ("終止形-一般", "連体形-一般") and w.lemma not in _POLITE,
    "@te": lambda w: w.pos2 == "接続助詞" and w.surface in ("て", "で"),
    "@ta": lambda w: w.conjugation == "助動詞-タ" and w.surface in ("た", "だ"),
    "@tara": lambda w: w.conjugation == "助動詞-タ" and w.surface in ("たら", "だら"),
    "@tari": lambda w: w.pos == "助詞" and w.lemma == "たり",
    "@da": lambda w: w.conjugation == "助動詞-ダ",
    "@polite": lambda w: w.lemma in _POLITE,
    "@stop": lambda w: w.pos2 == "句点" or w.surface == "」",
    "@location": lambda w: w.pos3 == "地名",
    "@person": lambda w: w.pos3 == "人名" or (w.pos == "接尾辞" and is_a(w, "person_suffix")),
    "@counter": lambda w: w.pos3.startswith("助数詞"),
    "@kanji": lambda w: has_kanji(w.surface),
    "@hiragana": lambda w: is_hiragana(w.surface),
    "@katakana": lambda w: is_katakana(w.surface),
}


def tokens_of(sentence: str) -> list[Token]:
    """The words of a folded sentence, between two edges."""
    return [EDGE, *map(token_of, analyse(sentence)), EDGE]


@lru_cache(maxsize=100_000)
def token_of(word: Word) -> Token:
    features = [word.pos, word.pos2, word.pos3, word.form, word.form.partition("-")[0]]
    tags = {word.surface, "=" + word.lemma, "=" + word.base}
    tags.update("#" + feature for feature in features if feature)
    tags.update(name for name, test in _DERIVED_CLASSES.items() if test(word))
    tags.update("@" + name for name in classes_of(word))
    return Token(word, word.surface, frozenset(tags))
