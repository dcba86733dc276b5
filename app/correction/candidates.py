"""The one type of every edit on its way to the answer."""

from dataclasses import dataclass, field
from typing import Literal

from app.grammar.kind import Trait
from app.japanese.analysis import Analysis
from app.smt.decoder import SingleEdit
from app.text.changes import Change


@dataclass(slots=True)
class Candidate:
    change: Change
    source: Literal["search", "best_path", "rival", "rule", "lesson"]
    """A rival of the best path can only be its alternative."""
    confidence: float = 0.0
    """The trees give it to what the search found; every other source brings its own."""
    may_change: frozenset[Trait] = frozenset()
    # What the search knows of it.
    from_table: SingleEdit | None = None
    from_tagger: float = 0.0
    from_encoder: float = 0.0
    proposer: str | None = None
    _result: Analysis | None = field(default=None, repr=False, compare=False)

    @property
    def belief(self) -> float:
        """Of the network that has more of it."""
        return max(self.from_encoder, self.from_tagger)

    def result(self, sentence: str) -> Analysis:
        """Of the sentence that it was proposed for. The filter and the judge both ask."""
        self._result = self._result or Analysis(self.change.apply(sentence))
        return self._result
