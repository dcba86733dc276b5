"""The candidates of the kinds' rules, for errors that the judge's evidence does not show."""

from collections.abc import Iterator

from app.correction.candidates import Candidate
from app.grammar.catalogue import KIND_OF_RULE
from app.japanese.analysis import Analysis
from app.model.loading import LoadedModel
from app.model.rule_records import RuleRecord
from app.text.changes import Change, difference


def by_rules(model: LoadedModel, parsed: Analysis) -> Iterator[Candidate]:
    if model.rule_records is None:
        return
    for name, change in findings(parsed):
        kind = KIND_OF_RULE[name]
        if confidence := model.rule_records.get(name, RuleRecord()).confidence(kind.prior):
            yield Candidate(change, "rule", confidence, kind.may_change)


def findings(parsed: Analysis) -> Iterator[tuple[str, Change]]:
    """What the rules would change in a folded sentence, each with its rule's name."""
    for name, kind in KIND_OF_RULE.items():
        for change in kind.rules[name](parsed):
            yield name, difference(parsed.text, change.apply(parsed.text))
