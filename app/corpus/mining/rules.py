"""Whether a sentence and its correction make a pair, a correct sentence or nothing."""

from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from app.corpus.mining.resemblance import are_related
from app.corpus.options import Limits
from app.corpus.records import CorrectText, Dropped, Pair, Reason, Record, row_text
from app.prose.quoting import shows_an_error
from app.text.script import has_japanese

PAPER_MAX_DISTANCE = 5

_WHY: dict[Reason, str] = {
    "undecodable": "some characters cannot be decoded: check the encoding",
    "missing_source": "the learner's sentence is empty",
    "remark": "this is a remark, or only a part: write the whole corrected sentence",
    "unrelated": "the sentence and the correction have nothing in common",
    "disputed": "one corrector passed what another corrected",
    "uncorrected": "nobody corrected the sentence",
    "deleted": "nothing is left of the sentence",
    "added": "only the correction has this sentence",
    "unclosed_deletion": "a deletion has no end",
    "not_japanese": "the text has no Japanese in it",
    "heading": "a title or a name is no sentence",
}


class Attempt(NamedTuple):
    """A sentence and what a corrector made of it, both without markup."""

    line: int
    source: str
    target: str
    comment: str
    l1: str | None

    def dropped(self, reason: Reason, detail: str = "") -> Dropped:
        text = row_text(
            self.source, self.target if self.target != self.source else "", self.comment
        )
        return Dropped(self.line, reason, detail or _WHY[reason], text)


@dataclass(frozen=True, slots=True)
class Rules:
    max_distance: int | None
    """Where it is set, it alone decides how free a correction may be."""
    limits: Limits

    def record(self, attempt: Attempt) -> Record:
        _, source, target, comment, l1 = attempt
        if fault := self.fault(attempt):
            return fault
        if target.split() == source.split():
            return self.passed(attempt)
        if not target:
            return attempt.dropped("deleted")
        if fault := self.fault(attempt, target):
            return fault
        limit = self.max_distance
        if limit and Levenshtein.distance(source, target, score_cutoff=limit) > limit:
            return attempt.dropped("too_distant", f"the correction changes over {limit} characters")
        if limit is None and not are_related(source, target):
            return attempt.dropped("unrelated")
        return Pair(source, target, l1, comment[: self.limits.sentence_characters] or None)

    def passed(self, attempt: Attempt) -> CorrectText | Dropped:
        if shows_an_error(attempt.source):
            return attempt.dropped("uncorrected", "it is marked as wrong, and has no correction")
        return CorrectText(attempt.source, attempt.l1)

    def is_too_long(self, attempt: Attempt) -> bool:
        return max(len(attempt.source), len(attempt.target)) > self.limits.sentence_characters

    def fault(self, attempt: Attempt, sentence: str | None = None) -> Dropped | None:
        sentence = attempt.source if sentence is None else sentence
        if "\ufffd" in sentence:
            return attempt.dropped("undecodable")
        if len(sentence) > self.limits.sentence_characters:
            return self.too_long(attempt, self.limits.sentence_characters)
        if not has_japanese(sentence) and not any("ｦ" <= letter <= "ﾝ" for letter in sentence):
            return attempt.dropped("not_japanese")
        return None

    def too_long(self, attempt: Attempt, limit: int) -> Dropped:
        return attempt.dropped("too_long", f"a text is over {limit:,} characters")
