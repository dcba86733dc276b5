"""A word misspelt in kana: ざし, コヒー."""

from app.grammar.kind import ErrorKind
from app.grammar.kinds.kana import making
from app.grammar.kinds.kana.explaining import misspelling
from app.grammar.kinds.kana.proposing import hiragana_words, loanwords

KIND = ErrorKind(
    corruptions=making.CORRUPTIONS,
    proposers={"katakana": loanwords, "kana": hiragana_words},
    explainers=[misspelling],
    precedence=160,
)
