"""Withdraws the edits that users have refused."""

from collections.abc import Iterable

from app.correction.candidates import Candidate
from app.japanese.analysis import Analysis
from app.japanese.confusions import ConfusionIndex
from app.model.lessons import Pattern
from app.text.changes import Change


class Vetoes:
    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._index = ConfusionIndex(pattern.confusion() for pattern in patterns)

    def review(self, parsed: Analysis, candidates: list[Candidate]) -> list[Candidate]:
        """A refused edit takes its weaker rivals along, or a worse one would take its place."""
        sentence = parsed.text
        refused = {site.change.apply(sentence) for site in self._index.find(parsed)}
        gone = [each for each in candidates if refused and each.change.apply(sentence) in refused]
        return [
            each
            for each in candidates
            if not any(
                each.change.touches(g.change) and each.confidence <= g.confidence for g in gone
            )
        ]

    def covers(self, parsed: Analysis, span: Change) -> bool:
        """An edit that users refused must not come back as a hint."""
        return any(site.change.touches(span) for site in self._index.find(parsed))
