"""Finds each sentence and its correction in what a reader hands on."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from app.corpus.mining.cleaning import as_written, one_line, remove_deletions, remove_tags, tidy
from app.corpus.mining.essays import Sentence, align, joined, sentences_of
from app.corpus.mining.marked import without_choice, without_label, without_pointers
from app.corpus.mining.remarks import (
    approves,
    cut_remarks,
    has_new_signs,
    is_fragment,
    is_remark,
    is_verdict,
    with_edits_made,
)
from app.corpus.mining.resemblance import has_stop, is_sentence, resemblance
from app.corpus.mining.rules import Attempt, Rules
from app.corpus.records import (
    Annotation,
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

_NUMBERED = re.compile("[①-⑳]")
# A comment that is this much like its sentence is the corrected sentence.
_SPELT_OUT = 0.7


@dataclass(slots=True)
class Miner:
    rules: Rules
    default_l1: str | None = None
    by_sentence: bool = False
    """The file has paired single sentences itself, as a revision log does."""
    applied_remarks: int = 0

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
        if (kept := remove_deletions(revision.text)) is None:
            yield whole._replace(target=revision.text).dropped("unclosed_deletion")
            return
        source, target = whole.source, remove_tags(kept)
        # Asked first, since markup would take a lone ○ for a bullet.
        if is_verdict(target.strip(), source):
            target = source
        if self.by_sentence:
            yield self._logged(whole._replace(source=tidy(source), target=tidy(target)))
            return
        if not given.is_essay:
            source, target = without_pointers(without_label(source), without_label(target))
            target = without_choice(source, target)
        sources, targets = sentences_of(source), sentences_of(target)
        # On both sides, such a number may be meant: ①髙橋さん.
        number = source[0] if _NUMBERED.match(source) and target[:1] == source[0] else ""
        attempt = whole._replace(source=number + one_line(source), target=number + one_line(target))
        is_short = max(len(sources), len(targets)) <= 1
        if not given.is_essay and (is_short or self._is_said_of_the_whole(attempt)):
            yield self._cell(attempt)
        else:
            yield from self._essay(whole, sources, targets, given.annotations)

    def _logged(self, attempt: Attempt) -> Record:
        if not self.rules.is_too_long(attempt):
            attempt = _without_remarks(attempt)
        return self.rules.record(
            attempt._replace(source=one_line(attempt.source), target=one_line(attempt.target))
        )

    def _is_said_of_the_whole(self, attempt: Attempt) -> bool:
        """A remark is not aligned, even where it or the text has several sentences."""
        if self.rules.is_too_long(attempt):
            return False
        source, target = attempt.source, attempt.target
        if target.startswith(source) and (added := target[len(source) :].strip()):
            return is_remark(source, added) and not approves(added)
        return bool(with_edits_made(source, target)) or (
            is_remark(source, target) and resemblance(source, target) < _SPELT_OUT
        )

    def _cell(self, attempt: Attempt) -> Record:
        """Nothing says that what stands beside the sentence is a correction."""
        if self.rules.is_too_long(attempt) or not attempt.target:
            return self.rules.record(attempt)
        cut = _without_remarks(attempt)
        source, target = cut.source, cut.target
        if target == source:
            # The sentence may have been copied only to hang a remark on it.
            target = " ".join(cut_remarks(source, attempt.target)[1])
            if not target or approves(target):
                return self.rules.record(cut)
            if not with_edits_made(source, target):
                return attempt.dropped("remark")
        if edited := with_edits_made(source, target):
            self.applied_remarks += 1
            return self.rules.record(cut._replace(target=edited))
        if (
            not target
            or is_remark(source, target.removeprefix(source) if has_stop(source) else target)
            or is_fragment(source, target)
        ):
            return self.rules.fault(attempt) or attempt.dropped("remark")
        return self.rules.record(cut)

    def _essay(
        self,
        whole: Attempt,
        sources: Sequence[Sentence],
        targets: Sequence[Sentence],
        annotations: Sequence[Annotation],
    ) -> Iterator[Record]:
        before, after = ([text for text, _ in side] for side in (sources, targets))
        notes, starts = defaultdict(list), [start for _, start in sources]
        for offset, note in annotations:
            notes[max(bisect_right(starts, offset) - 1, 0)].append(tidy(note))
        comments = [whole.comment]
        if before and after and len(after[-1]) <= self.rules.limits.sentence_characters:
            after[-1], remarks = cut_remarks(before[-1], after[-1])
            comments, after = [*remarks, *comments], list(filter(None, after))
        for bead in align(before, after):
            source, target = joined(before, bead.sources), joined(after, bead.targets)
            note = " ".join(note for index in bead.sources for note in notes[index])
            record = self._bead(whole._replace(source=source, target=target, comment=note))
            if isinstance(record, Pair) and not record.comment:
                # On each pair, a comment on the whole would pass for one that recurs.
                comment = " ".join(comments).strip()[: self.rules.limits.sentence_characters]
                record, comments = record._replace(comment=comment or None), []
            yield record

    def _bead(self, attempt: Attempt) -> Record:
        source, note = attempt.source, attempt.comment
        if not source:
            return attempt.dropped("added")
        if source == attempt.target and note and not approves(note):
            if with_edits_made(source, note) or resemblance(source, note) >= _SPELT_OUT:
                return self._cell(attempt._replace(target=note, comment=""))
            return attempt.dropped("remark")
        cut = attempt if self.rules.is_too_long(attempt) else _without_remarks(attempt)
        record = self.rules.record(cut)
        if isinstance(record, Pair) and has_new_signs(source, cut.target):
            return attempt.dropped("remark")
        if isinstance(record, CorrectText) and not is_sentence(source):
            return attempt.dropped("heading")
        return record


def _is_plain_pair(source: str, target: str) -> bool:
    """Most rows of a large corpus are, and this spares them the search for anything else."""
    most = len(source) // 4
    return bool(BARE_SENTENCE.fullmatch(source) and BARE_SENTENCE.fullmatch(target)) and (
        0 < Levenshtein.distance(source, target, score_cutoff=most) <= most
    )


def _without_remarks(attempt: Attempt) -> Attempt:
    target, remarks = cut_remarks(attempt.source, attempt.target)
    if is_verdict(target or "".join(remarks), attempt.source):
        target = attempt.source
    return attempt._replace(target=target, comment=" ".join([*remarks, attempt.comment]).strip())


def _settled(mined: list[Record], whole: Attempt) -> Iterator[Record]:
    """Of several correctors' work on one text."""
    corrected = {record.source for record in mined if isinstance(record, Pair)}
    yield from (record for record in mined if not isinstance(record, CorrectText))
    for record in dict.fromkeys(each for each in mined if isinstance(each, CorrectText)):
        is_disputed = record.text in corrected
        yield whole._replace(source=record.text).dropped("disputed") if is_disputed else record
