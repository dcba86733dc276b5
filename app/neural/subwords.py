"""The encoder's vocabulary: XLM-R's pieces, cut down to those of Japanese."""

from collections.abc import Sequence
from typing import NamedTuple

from tokenizers import Tokenizer
from tokenizers.models import Unigram

SPECIAL = ("<s>", "</s>", "<unk>", "<mask>")
START, END, UNKNOWN, MASK = range(len(SPECIAL))

# XLM-R read NFKC. An angle bracket is hidden, so that no text can spell a special piece.
_AS_PRETRAINED = str.maketrans("！？～<", "!?~(")


class Pieces(NamedTuple):
    ids: list[int]
    lengths: list[int]
    """In characters."""


class Subwords:
    def __init__(self, pieces: Sequence[tuple[str, float]]) -> None:
        """Each piece has its log probability, and the special ones come first."""
        self._tokeniser = Tokenizer(Unigram(list(pieces), UNKNOWN))
        self._of_character = {text: id_ for id_, (text, _) in enumerate(pieces) if len(text) == 1}

    def split(self, folded: str) -> Pieces:
        found = self._tokeniser.encode(folded.translate(_AS_PRETRAINED))
        return Pieces(found.ids, [end - start for start, end in found.offsets])

    def characters(self, folded: str) -> list[int]:
        return [self._of_character.get(each, UNKNOWN) for each in folded.translate(_AS_PRETRAINED)]


PLACES = 16


def places(lengths: Sequence[int]) -> list[int]:
    """For each character, a number for how far it is from both ends of its piece."""
    return [4 * min(at, 3) + min(length - 1 - at, 3) for length in lengths for at in range(length)]
