"""ず for づ, which sound alike: 使いずらい. A voiced つ stays づ, and づらい is from つらい."""

import re
from collections.abc import Iterator

from app.grammar.corruption import Corruption, Match
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.japanese.analysis import Analysis
from app.text.changes import Change

_CONTEXT = 12
_WORDS = "続く 続ける 気付く 気遣う 近付く 近付ける 片付く 片付ける 基づく 小遣い 手作り 言葉遣い"
_LEMMAS = frozenset(_WORDS.split())
# The dictionary finds a bare づら in めずらしい and けずられる too.
_DURAI = re.compile("づら(い|く|かっ|けれ|すぎ|そう[なにだで]|さ[がをはものに])")


def _is_durai(parsed: Analysis, index: int) -> bool:
    verb = parsed.word(index - 1)
    is_stem = verb.pos in ("動詞", "助動詞") and verb.form == "連用形-一般"
    return is_stem and bool(_DURAI.match(parsed.text_from(index)))


def _write_zu(match: Match) -> str | None:
    surface = match.at(0).word.surface
    return None if surface.startswith("き") else surface.replace("づ", "ず")


def misspelt_du(parsed: Analysis) -> Iterator[Change]:
    """Tries each ず as づ, since the dictionary divides only the right spelling reliably."""
    for zu in re.finditer("ず", parsed.text):
        before = parsed.text[: zu.start()][-_CONTEXT:]
        fixed = Analysis(before + "づ" + parsed.text[zu.end() :][:_CONTEXT])
        index = fixed.index_at(len(before))
        word = fixed.word(index)
        # In kana, きずく is 築く.
        if _is_durai(fixed, index) or (word.lemma in _LEMMAS and not word.surface.startswith("き")):
            yield Change(*zu.span(), "づ")


def durai(edit: EditContext) -> Reason | None:
    """The other words are slips of `kana`."""
    if (edit.old, edit.new) == ("ず", "づ") and _is_durai(edit, edit.index):
        return edit.reason("spelling.durai")
    return None


KIND = ErrorKind(
    corruptions=[
        Corruption(20, "#連用形 [=辛い+#接尾辞]", _write_zu),
        Corruption(3, f"[{'|'.join('=' + lemma for lemma in _WORDS.split())}]", _write_zu),
    ],
    rules={"zu_for_du": misspelt_du},
    prior=0.95,
    explainers=[durai],
)
