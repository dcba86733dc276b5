"""How common a text is in correct Japanese, as far as a model without its data can tell."""

from collections.abc import Iterable

from app.smt.fluency import Fluency
from app.smt.phrase_table import PhrasePair
from app.smt.tokenisers import detokenise

# Below this a count says less than the language model does.
_TELLING_COUNT = 5


class Frequencies:
    def __init__(self, table: Iterable[PhrasePair], fluency: Fluency) -> None:
        self._fluency = fluency
        self.tokens = 0.0
        """The size of the table's training text; 0 if the table has no counts."""
        self._unchanged: dict[str, float] = {}
        for source, target, _, _, counts in table:
            if counts and source == target:
                self.tokens += counts.source if len(source) == 1 else 0
                if counts.pair >= _TELLING_COUNT:
                    self._unchanged[detokenise(source)] = counts.pair

    def of(self, text: str) -> float:
        """Occurrences for each token of running text."""
        in_table = self._unchanged.get(text, 0) / max(self.tokens, 1)
        return max(in_table, 10 ** self._fluency.anywhere(text))
