"""Textbook rules, for errors that turn on what words mean, where the judge's advisers are weak.

A rule has no confidence of its own. Training counts how often it is right, and the model keeps
that record, so a rule that a model has not tried stays silent.
"""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Self

from pydantic import BaseModel, NonNegativeInt, TypeAdapter, ValidationError

from app.correction.edits import Proposal
from app.correction.textbook import counters, endings, particles, verbs
from app.correction.textbook.parsed import Parsed
from app.errors import ModelError
from app.text.changes import Change, difference

RULES: dict[str, Callable[[Parsed], Iterator[Change]]] = {
    "counter": counters.wrong_counter,
    "giving": verbs.giving,
    "existence": verbs.existence,
    "past_time": endings.past_time,
    "future_time": endings.future_time,
    "hobby": endings.hobby,
    "tari": endings.lone_tari,
    "place_of_action": particles.place_of_action,
    "question_word": particles.question_word,
    "quotation": particles.quotation,
}


class Record(BaseModel):
    right: NonNegativeInt = 0
    wrong: NonNegativeInt = 0

    @property
    def confidence(self) -> float:
        """The share that was right, held down where the trials were few."""
        return self.right / (self.right + self.wrong + 2)


_RECORDS = TypeAdapter(dict[str, Record])


class Textbook:
    def __init__(self, records: Mapping[str, Record]) -> None:
        self._records = dict(records)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            return cls(_RECORDS.validate_json(path.read_bytes()) if path.exists() else {})
        except ValidationError as error:
            raise ModelError(f"{path} cannot be read: {error.errors()[0]['msg']}") from error

    def save(self, path: Path) -> None:
        path.write_bytes(_RECORDS.dump_json(self._records, indent=1))

    def review(self, sentence: str, proposals: list[Proposal]) -> list[Proposal]:
        """Adds the rules' changes. One that the judge has too gets the higher confidence."""
        confidences = dict(proposals)
        for name, change in findings(sentence) if self._records else ():
            if record := self._records.get(name):
                confidences[change] = max(record.confidence, confidences.get(change, 0))
        return [Proposal(*item) for item in confidences.items()]


def findings(sentence: str) -> Iterator[tuple[str, Change]]:
    """What the rules would change in a folded sentence, each with its rule's name."""
    parsed = Parsed(sentence)
    for name, rule in RULES.items():
        for change in rule(parsed):
            yield name, difference(sentence, change.apply(sentence))
