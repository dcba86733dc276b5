"""What kind of word a word is, as a learner's grammar sees it."""

from app.japanese.lexicon import CLASSES
from app.japanese.morphology import Word
from app.text.script import is_hiragana

NO_WORD = Word("", "", "", "", "", "", "", "", "", "", "", known=False)

CONTENT_WORDS = ("名詞", "代名詞", "動詞", "形容詞", "形状詞", "副詞", "連体詞", "接続詞")
_I_CLASSES = ("形容詞", "助動詞-タイ", "助動詞-ナイ")


def is_ending(word: Word) -> bool:
    return (
        word.pos == "助動詞"
        or (word.pos == "助詞" and word.lemma in ("て", "ば", "たり"))
        or (word.pos == "接尾辞" and word.conjugation != "")
    )


def hangs_on(before: Word, word: Word) -> bool:
    """An ending, or a helping verb after て."""
    if word.pos == "接尾辞":
        return is_ending(word) and before.pos != "副詞"
    if word.lemma == "無い":
        return before.form.startswith("連用形")
    return is_ending(word) or (before.lemma == "て" and word.pos2 == "非自立可能")


def is_scrap(before: Word, word: Word) -> bool:
    """Whether this looks like the tail of a noun in kana that the dictionary has cut up."""
    if not (
        is_noun(word) and len(word.surface) <= 2 and is_hiragana(before.surface + word.surface)
    ):
        return False
    describes = before.pos in ("形容詞", "連体詞") or before.surface in ("な", "た", "る", "")
    return not (describes or before.pos in ("助詞", "動詞") or before.pos3 == "副詞可能")


def is_noun(word: Word) -> bool:
    return word.pos in ("名詞", "代名詞") or (word.pos, word.pos2) == ("接尾辞", "名詞的")


def starts_noun(word: Word) -> bool:
    return word.pos in ("名詞", "代名詞", "接頭辞")


def is_na_adjective(word: Word) -> bool:
    """UniDic files those that can also be nouns, such as 元気, under nouns."""
    if word.pos2 == "助動詞語幹" or word.lemma in CLASSES["not_na_adjective"]:
        return False
    return word.pos == "形状詞" or word.pos2 == "形状詞的" or "形状詞可能" in word.pos3


def inflects_like_i(word: Word) -> bool:
    return word.conjugation in _I_CLASSES


def ends_plain_clause(word: Word) -> bool:
    """A verb, an い-adjective or an ending of theirs, in a form that can close a clause."""
    return word.form.startswith(("終止形", "連体形")) and word.lemma not in ("だ", "です", "ます")
