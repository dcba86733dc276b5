"""Gives native sentences the polite endings of a textbook, which native text seldom has."""

import random
from collections.abc import Sequence

from app.grammar.corruption import Match, any_has, rewrite
from app.grammar.tokens import Token
from app.japanese.usage import Usage

# Such a sentence is too casual, too bookish or too involved to change only at its end.
_KEEPS_ITS_STYLE = ("#終助詞", "#感動詞", "#括弧閉", "=てる", "俺", "お前", "って", "けど", "=ず")
_LONGEST_SIMPLE_SENTENCE = 12


def _is_simple(match: Match) -> bool:
    """Whether the sentence stays sound in the past and in the negative."""
    binding = ("#副詞", "#副詞可能", "@time", "#動詞", "#接続助詞", "#副助詞", "方", "ほう", "より")
    return len(match.tokens) <= _LONGEST_SIMPLE_SENTENCE and not any_has(match.before(), *binding)


_NOT = "じゃないです じゃありません ではありません"
_WAS_NOT = "じゃなかったです じゃありませんでした ではありませんでした"
_ADJECTIVE_FORMS = (
    "{0}です {0:past}です*2 {0:negative}です*2 {0:adverbial}ありません {0:adverbial}なかったです"
)
_ENDINGS = [
    rewrite(1, "[@verb ない] 。", "{0:before_masu}ません"),
    rewrite(1, "[@verb なかっ た] 。", "{0:before_masu}ませんでした"),
    rewrite(1, "!で [@verb @ta] 。", "{0:before_masu}ました"),
    rewrite(1, "!で [@verb+@plain] 。", "{0:polite}"),
    rewrite(1, "@te [いる] 。", "います"),
    rewrite(1, "[ない+#形容詞] 。", "ありません*2 ないです"),
    rewrite(1, "[なかっ+#形容詞 た] 。", "ありませんでした なかったです"),
    rewrite(1, "[@adj+@plain] 。", _ADJECTIVE_FORMS, _is_simple),
    rewrite(1, "[@adj+@plain です] 。", _ADJECTIVE_FORMS, _is_simple),
    rewrite(1, "@adj|@tai+@plain [] 。", "です"),
    rewrite(1, "@adj|@tai [た] 。", "たです"),
    rewrite(1, "#形状詞+@na [だ|です] 。", f"です*2 でした*2 {_NOT} {_WAS_NOT}", _is_simple),
    rewrite(1, "[だ+@da] 。", "です"),
    rewrite(1, "[だっ た] 。", "でした"),
    rewrite(1, "[だろう] 。", "でしょう"),
]


def restyled(tokens: Sequence[Token], usage: Usage, rng: random.Random) -> str | None:
    """The sentence with a polite ending, or None if no ending suits it."""
    if len(tokens) < 5 or not tokens[-2].has("。") or not _is_neutral(tokens):
        return None
    for rule in _ENDINGS:
        start = len(tokens) - 1 - len(rule.tests)
        if rule.matches(tokens, start):
            first, last = start + rule.first, start + rule.last
            ending = rule.make(Match(tokens, first, last, usage, rng))
            if ending is not None:
                return "".join(token.native for token in tokens[:first]) + ending + "。"
    return None


def _is_neutral(tokens: Sequence[Token]) -> bool:
    has_plain_but = any(token.has("が") and token.has("#接続助詞") for token in tokens)
    return not has_plain_but and not any_has(tokens, *_KEEPS_ITS_STYLE)
