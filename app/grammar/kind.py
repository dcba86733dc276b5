"""What a kind of error brings, and the types that it is written in. See docs/architecture.md."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from app.grammar.corruption import Corruption
from app.grammar.edit_context import EditContext
from app.grammar.reason import Reason
from app.grammar.suspect_span import SuspectSpan
from app.japanese.analysis import Analysis
from app.text.changes import Change

__all__ = ["Analysis", "Change", "EditContext", "ErrorKind", "Reason", "SuspectSpan", "Trait"]

Trait = Literal[
    "tense",
    "aspect",
    "polarity",
    "voice",
    "roles",
    "evidence",
    "politeness",
    "script",
    "commas",
    "stops",
]
"""What the writer chose, and a fix must keep unless it has leave to change it.

`roles` is who does what to whom, and `evidence` whether something was heard or seen.
"""
Proposer = Callable[[SuspectSpan], Iterable[Change]]
Rule = Callable[[Analysis], Iterable[Change]]
Explainer = Callable[[EditContext], Reason | None]


@dataclass(frozen=True)
class ErrorKind:
    """Models name proposers and rules by their keys here, so a key never changes."""

    corruptions: Sequence[Corruption] = ()
    """Make the error in correct text, for training."""
    proposers: Mapping[str, Proposer] = field(default_factory=dict)
    """Guess at fixes where the tagger is suspicious, the best first. The trees judge them."""
    rules: Mapping[str, Rule] = field(default_factory=dict)
    """Recognise the error by themselves, and are as confident as their record."""
    prior: float = 0
    """The rules' confidence in a model that has no record of them."""
    may_change: frozenset[Trait] = frozenset()
    explainers: Sequence[Explainer] = ()
    """Each gives a reason only where it is sure of it."""
    precedence: int = 0
    """Kinds are asked for a reason from the lowest number up, so a narrow kind takes a low one."""
