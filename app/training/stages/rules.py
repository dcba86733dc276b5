"""Counts how often each rule is right."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from app.corpus.examples import Example
from app.correction.proposing.rules import findings
from app.japanese.analysis import Analysis
from app.japanese.factors import sounds
from app.japanese.morphology import analyse
from app.japanese.vocabulary import blurred
from app.model.rule_records import RuleRecord, RuleRecords, write_records
from app.training.pipeline import Build
from app.training.stages.judge import right_results


def record_rules(build: Build) -> None:
    correct = chain(build.corpus.look_alikes, (e.source for f in build.folds for e in f.correct))
    references = {sentence: [sentence] for sentence in correct}
    for source, target, *_ in build.corpus.pairs:
        references.setdefault(source, []).append(target)
    examples = (Example(source, tuple(targets)) for source, targets in references.items())
    write_records(try_rules(examples), build.path("rules"))


def try_rules(examples: Iterable[Example]) -> RuleRecords:
    """No rule is learnt from data, so none of these folded examples need be held out."""
    records: RuleRecords = defaultdict(RuleRecord)
    for example in examples:
        for name, change in findings(Analysis(example.source)):
            wanted = right_results(example) - {example.source}
            if _sound(change.apply(example.source)) in map(_sound, wanted):
                records[name].right += 1
            else:
                records[name].wrong += 1
    return records


def _sound(sentence: str) -> str:
    """三匹 is as right as 三びき."""
    return blurred("".join(sounds(analyse(sentence))))
