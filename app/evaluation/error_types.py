"""Edit scores for each type of error, on edits as the learner is shown them."""

from collections import Counter
from collections.abc import Sequence

from app.corpus.examples import Example
from app.evaluation import edits
from app.evaluation.report import TypeScores
from app.grammar.explaining import find_reason
from app.japanese.alignment import changes_between


def scores_by_type(examples: Sequence[Example], outputs: Sequence[str]) -> dict[str, TypeScores]:
    """Of folded text, the commonest type first."""
    right: Counter[str] = Counter()
    proposed: Counter[str] = Counter()
    wanted: Counter[str] = Counter()
    for (source, references), output in zip(examples, outputs, strict=True):
        made = set(changes_between(source, output))
        gold = set(changes_between(source, edits.closest_reference(source, output, references)))
        for change in made | gold:
            kind = find_reason(source, change).type
            right[kind] += change in made and change in gold
            proposed[kind] += change in made
            wanted[kind] += change in gold
    return {
        kind: _scores(right[kind], proposed[kind], wanted[kind])
        for kind in sorted(wanted, key=lambda kind: (-wanted[kind], kind))
    }


def _scores(right: int, proposed: int, wanted: int) -> TypeScores:
    counts = (right, proposed, wanted)
    return TypeScores(
        right=right,
        proposed=proposed,
        wanted=wanted,
        precision=float(edits.precision(counts)) if proposed else None,
        recall=float(edits.recall(counts)) if wanted else None,
        f05=float(edits.f05(counts)) if wanted else None,
    )
