"""The part `rules`: how often each rule was right on the model's training data."""

from pathlib import Path

from pydantic import BaseModel, NonNegativeInt, TypeAdapter

from app.grammar.catalogue import KIND_OF_RULE
from app.model.parts import read_json, require_known


class RuleRecord(BaseModel):
    right: NonNegativeInt = 0
    wrong: NonNegativeInt = 0

    def confidence(self, prior: float) -> float:
        """The share that was right, drawn towards the prior where the trials were few."""
        return (self.right + 2 * prior) / (self.right + self.wrong + 2)


RuleRecords = dict[str, RuleRecord]


def read_records(path: Path) -> RuleRecords:
    records = read_json(path, RuleRecords)
    require_known("rules", records, KIND_OF_RULE)
    return records


def write_records(records: RuleRecords, path: Path) -> None:
    path.write_bytes(TypeAdapter(RuleRecords).dump_json(dict(sorted(records.items())), indent=1))
