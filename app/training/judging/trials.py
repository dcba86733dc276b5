"""Counts how often each textbook rule is right."""

from collections import defaultdict
from collections.abc import Iterable

from app.corpus.examples import Example
from app.correction.textbook import Record, Textbook, findings
from app.japanese.factors import sounds
from app.japanese.morphology import analyse
from app.japanese.vocabulary import blurred
from app.training.judging.fitting import right_results


def try_rules(examples: Iterable[Example]) -> Textbook:
    """No rule is learnt from data, so none of these folded examples need be held out."""
    records: dict[str, Record] = defaultdict(Record)
    for example in examples:
        for name, change in findings(example.source):
            wanted = right_results(example) - {example.source}
            if _sound(change.apply(example.source)) in map(_sound, wanted):
                records[name].right += 1
            else:
                records[name].wrong += 1
    return Textbook(dict(sorted(records.items())))


def _sound(sentence: str) -> str:
    """三匹 is as right as 三びき."""
    return blurred("".join(sounds(analyse(sentence))))
