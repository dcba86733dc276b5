"""How many of a model's edits are explained, and how it fares on the grammar points' examples."""

from collections.abc import Iterator

from app.correction.corrector import Corrector
from app.grammar.explaining import find_reason
from app.grammar.points import POINTS
from app.text.changes import Edited
from app.text.folding import fold_text
from benchmarks.bench import Bench


def reasons(bench: Bench) -> Iterator[str]:
    """edits that say why, and not only what to write"""
    results = Corrector(bench.model).correct_many(list(map(fold_text, bench.texts(bench.size))))
    edited = [Edited(each.text, [edit.change for edit in each.edits]) for each in results]
    found = [find_reason(*each.leaving(change)) for each in edited for change in each.changes]
    given, pointed = sum(each.is_given for each in found), sum(bool(each.point) for each in found)
    yield f"of {len(found):,} edits, {given:,} give a reason and {pointed:,} have a point"


def points(bench: Bench) -> Iterator[str]:
    """the right and the wrong example of each grammar point"""
    corrector, every = Corrector(bench.model), list(POINTS.values())
    for name in ("right", "wrong"):
        results = corrector.correct_many([getattr(point, name) for point in every])
        right = sum(each.corrected == p.right for each, p in zip(results, every, strict=True))
        yield f"{right} of {len(every)} {name} examples come back right"
