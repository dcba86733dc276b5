"""Folds text to the form that models are trained on, keeping a map back to the original."""

import re
import unicodedata

import regex

from app.text.excerpt import Excerpt
from app.text.script import JAPANESE

# Most training text is already folded, and this spares it the walk over its clusters.
_ALREADY_FOLDED = re.compile("[ぁ-ゖァ-ー\u4e00-\u9fff々、。「」『』！？0-9A-Za-z]*")
# The bound keeps normalisation linear on a pile of combining marks.
_CLUSTER = regex.compile(r".[\p{M}゛゜ﾞﾟ]{0,8}", regex.DOTALL)
_UNSEEN = regex.compile(r"[\s\p{Z}\p{Cc}\p{Cf}\p{Cs}\p{M}]")
_JAPANESE_OR_QUOTE = re.compile(f"[{JAPANESE}」』)]")
_SPACING_MARKS = str.maketrans("゛゜", "\u3099\u309a")
_AFTER_NFKC = str.maketrans("!?~〜", "！？～～")
_AFTER_JAPANESE = {",": "、", ".": "。"}


def fold(original: str) -> Excerpt:
    """Spaces and controls are left out."""
    if _ALREADY_FOLDED.fullmatch(original):
        return Excerpt.whole(original)
    characters: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for cluster in _CLUSTER.finditer(original):
        folded = _fold_cluster(cluster[0])
        if folded in _AFTER_JAPANESE and characters and _JAPANESE_OR_QUOTE.match(characters[-1]):
            folded = _AFTER_JAPANESE[folded]
        for character in folded:
            characters.append(character)
            starts.append(cluster.start())
            ends.append(cluster.end())
    return Excerpt("".join(characters), starts, ends)


def fold_text(original: str) -> str:
    return original if _ALREADY_FOLDED.fullmatch(original) else fold(original).text


def _fold_cluster(cluster: str) -> str:
    if _ALREADY_FOLDED.fullmatch(cluster) or cluster[0] in "…‥":
        return cluster[0]
    composed = unicodedata.normalize("NFKC", cluster.translate(_SPACING_MARKS))
    return _UNSEEN.sub("", composed).translate(_AFTER_NFKC)
