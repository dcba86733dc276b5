"""From the submissions and passages that a reader hands on to records."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rapidfuzz.distance import Levenshtein

from app.corpus.mining.cleaning import (
    as_written,
    one_line,
    remove_deletions,
    remove_tags,
    tidy,
    with_edits_marked_up,
)
from app.corpus.mining.essays import sentences_of
from app.corpus.mining.interpreting import Interpreter
from app.corpus.mining.marked import (
    without_choices,
    without_label,
    without_openings,
    without_pointers,
)
from app.corpus.mining.remarks import is_verdict
from app.corpus.mining.rules import Attempt, Rules
from app.corpus.records import (
    CorrectText,
    Pair,
    Passage,
    Reason,
    Record,
    Revision,
    Submission,
    row_text,
)
from app.prose.plain import BARE_SENTENCE
from app.text.languages import normalise_language


@dataclass(slots=True)
class Miner:
    rules: Rules
    default_l1: str | None = None
    by_sentence: bool = False
    """The file has paired single sentences itself, as a revision log does."""
    interpreter: Interpreter = field(init=False)

    def __post_init__(self) -> None:
        self.interpreter = Interpreter(self.rules)

    def mine(self, entry: Submission | Passage) -> Iterator[Record]:
        return self._passage(entry) if isinstance(entry, Passage) else self._submission(entry)

    def _passage(self, passage: Passage) -> Iterator[Record]:
        whole = Attempt(passage.line, passage.text, "", "", None)
        if "\ufffd" in passage.text:
            yield whole.dropped("undecodable")
            return
        if BARE_SENTENCE.fullmatch(passage.text) and not self.rules.fault(whole):
            yield CorrectText(passage.text, is_native=True)
            return
        if without_choices("", passage.text) != passage.text:
            yield whole.dropped("uncorrected", "it offers a choice of particles")
            return
        for text, _ in sentences_of(passage.text):
            attempt = whole._replace(source=text)
            record = self.rules.fault(attempt) or self.rules.passed(attempt)
            yield record._replace(is_native=True) if isinstance(record, CorrectText) else record

    def _submission(self, submission: Submission) -> Iterator[Record]:
        l1 = normalise_language(submission.l1) or self.default_l1
        source = as_written(submission.source)
        revisions = [revision for revision in submission.revisions if revision.text.strip()]
        texts = [revision.text for revision in revisions]
        whole = Attempt(submission.line, source, row_text(*texts), "", l1)
        if max(map(len, [source, *texts])) > self.rules.limits.essay_characters:
            yield self.rules.too_long(whole, self.rules.limits.essay_characters)
        elif not tidy(source):
            yield whole.dropped("added" if submission.is_essay else "missing_source")
        elif not revisions:
            reason: Reason = "deleted" if submission.is_essay else "uncorrected"
            yield self.rules.fault(whole) or whole.dropped(reason)
        else:
            mined = [r for each in revisions for r in self._revision(submission, whole, each)]
            yield from _settled(mined, whole) if len(revisions) > 1 else mined

    def _revision(self, given: Submission, whole: Attempt, revision: Revision) -> Iterator[Record]:
        whole = whole._replace(comment=one_line(revision.comment)) if revision.comment else whole
        if _is_plain_pair(whole.source, revision.text):
            yield self.rules.record(whole._replace(target=revision.text))
            return
        if (kept := remove_deletions(with_edits_marked_up(revision.text))) is None:
            yield whole._replace(target=revision.text).dropped("unclosed_deletion")
            return
        source, target = whole.source, remove_tags(kept)
        # Asked first, since markup would take a lone ○ for a bullet.
        if is_verdict(target.strip(), source):
            texts = (
                [one_line(source)] if self.by_sentence else [s.text for s in sentences_of(source)]
            )
            yield from (self.rules.record(whole._replace(source=t, target=t)) for t in texts)
        elif self.by_sentence:
            yield self.interpreter.logged(whole._replace(source=tidy(source), target=tidy(target)))
        elif given.is_essay:
            yield from self.interpreter.essay(whole._replace(target=target), given.annotations)
        else:
            sides = without_openings(without_label(source), without_label(target))
            source, target = without_pointers(*sides)
            yield from self.interpreter.row(whole._replace(source=source, target=target))


def _is_plain_pair(source: str, target: str) -> bool:
    """Most rows of a large corpus are, and this spares them the search for anything else."""
    most = len(source) // 4
    if source[:1] != target[:1] or not all(map(BARE_SENTENCE.fullmatch, (source, target))):
        return False
    return 0 < Levenshtein.distance(source, target, score_cutoff=most) <= most


def _settled(mined: list[Record], whole: Attempt) -> Iterator[Record]:
    """Of several correctors' work on one text."""
    corrected = {record.source for record in mined if isinstance(record, Pair)}
    yield from (record for record in mined if not isinstance(record, CorrectText))
    for record in dict.fromkeys(each for each in mined if isinstance(each, CorrectText)):
        is_disputed = record.text in corrected
        yield whole._replace(source=record.text).dropped("disputed") if is_disputed else record
