"""Works out what a corrector meant by what stands beside a learner's text."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from app.corpus.mining.cleaning import one_line, tidy
from app.corpus.mining.essays import sentences_of
from app.corpus.mining.marked import without_choices
from app.corpus.mining.matching import Match, matches
from app.corpus.mining.remarks import (
    approves,
    cut_remarks,
    has_new_signs,
    is_fragment,
    is_remark,
    is_verdict,
    with_edits_made,
    without_notes,
)
from app.corpus.mining.resemblance import has_stop, is_sentence, resemblance
from app.corpus.mining.rules import Attempt, Rules
from app.corpus.records import Annotation, CorrectText, Dropped, Pair, Record
from app.text.script import count_hiragana

_NUMBERED = re.compile("[①-⑳]")
_ASIDE = re.compile("[←※](.+)|[(（]([^()（）]+)[)）]")
# A comment that is this much like its sentence is the corrected sentence.
_SPELT_OUT = 0.7


@dataclass(slots=True)
class Interpreter:
    rules: Rules
    applied_remarks: int = 0

    def logged(self, attempt: Attempt) -> Record:
        cut = attempt if self.rules.is_too_long(attempt) else _without_remarks(attempt)
        record = self.rules.record(_plain(cut))
        return _unless_heading(record, attempt) if attempt.source == attempt.target else record

    def row(self, written: Attempt) -> Iterator[Record]:
        """Nothing says that what stands beside the sentence is a correction."""
        attempt = _plain(written._replace(target=without_choices(written.source, written.target)))
        # On both sides, such a number may be meant: ①髙橋さん.
        if _NUMBERED.match(written.source) and written.target[:1] == (number := written.source[0]):
            attempt = attempt._replace(
                source=number + attempt.source, target=number + attempt.target
            )
        if len(attempt.target) > self.rules.limits.sentence_characters:
            yield from self.essay(written, ())
            return
        sources, targets = (len(sentences_of(side)) for side in (written.source, written.target))
        is_about_it = with_edits_made(attempt.source, attempt.target) or (
            sources == 1 and _without_remarks(attempt).target == attempt.source
        )
        if is_about_it or max(sources, targets) <= 1:
            yield self._cell(attempt)
            return
        records = list(self.essay(written, (), is_one_sentence=sources == 1))
        said = [
            each.text for each in records if isinstance(each, Dropped) and each.reason == "added"
        ]
        is_untouched = not any(isinstance(each, Pair) for each in records)
        is_copied = any(isinstance(each, CorrectText) for each in records)
        # The text may have been copied only to hang a remark on it.
        if is_untouched and said and not (is_copied and all(map(approves, said))):
            yield attempt.dropped("remark")
        else:
            yield from records

    def _cell(self, attempt: Attempt) -> Record:
        if self.rules.is_too_long(attempt) or not attempt.target:
            return self.rules.record(attempt)
        cut = _without_remarks(attempt)
        source, target = cut.source, cut.target
        if target == source:
            target = cut.comment.removesuffix(attempt.comment).strip()
            if not target or approves(target):
                record = self.rules.record(cut)
                return _unless_heading(record, attempt) if attempt.target == source else record
            if not with_edits_made(source, target):
                return attempt.dropped("remark")
        if edited := with_edits_made(source, target):
            self.applied_remarks += 1
            return self.rules.record(cut._replace(target=edited))
        if not target or is_remark(source, target) or is_fragment(source, target):
            return self.rules.fault(attempt) or attempt.dropped("remark")
        return self.rules.record(cut)

    def essay(
        self, whole: Attempt, annotations: Sequence[Annotation], *, is_one_sentence: bool = False
    ) -> Iterator[Record]:
        sources = sentences_of(whole.source)
        before = [text for text, _ in sources]
        after = [text for text, _ in sentences_of(without_choices(whole.source, whole.target))]
        notes: dict[int, list[str]] = {}
        starts = [start for _, start in sources]
        for offset, note in annotations:
            notes.setdefault(max(bisect_right(starts, offset) - 1, 0), []).append(tidy(note))
        comment_on_whole, found = whole.comment, list(matches(before, after))
        for (source, target, sentences), following in zip_longest(found, found[1:]):
            own = [note for index in sentences for note in notes.get(index, ())]
            if source and following and (aside := _aside_before(following)):
                own.append(aside)
            attempt = whole._replace(source=source, target=target, comment=" ".join(own).strip())
            if not source:
                record: Record = attempt.dropped("added")
            elif source == target and own:
                record = self._pointed_at(attempt)
            else:
                record = self._cell(attempt) if is_one_sentence else self._aligned(attempt)
            if isinstance(record, Pair) and not record.comment:
                # On each pair, a comment on the whole would pass for one that recurs.
                comment = comment_on_whole[: self.rules.limits.sentence_characters]
                record, comment_on_whole = record._replace(comment=comment or None), ""
            yield record

    def _pointed_at(self, attempt: Attempt) -> Record:
        """The sentence is untouched, but has a comment or a coloured place."""
        source, note = attempt.source, attempt.comment
        if with_edits_made(source, note) or resemblance(source, note) >= _SPELT_OUT:
            return self._cell(attempt._replace(target=note, comment=""))
        return self._aligned(attempt) if approves(note) else attempt.dropped("remark")

    def _aligned(self, attempt: Attempt) -> Record:
        if self.rules.is_too_long(attempt):
            return self.rules.record(attempt)
        cut = _without_remarks(attempt)
        # A note at the start was put after the sentence before.
        is_noted = cut.target == cut.source != attempt.target and attempt.target[0] == cut.source[0]
        if has_new_signs(cut.source, cut.target) or (
            is_noted and is_sentence(cut.source) and not approves(cut.comment)
        ):
            return attempt.dropped("remark")
        record = self.rules.record(cut)
        is_name = isinstance(record, Pair) and not count_hiragana(record.source + record.target)
        return (
            attempt.dropped("heading")
            if is_name and not has_stop(cut.source)
            else _unless_heading(record, attempt)
        )


def _aside_before(match: Match) -> str:
    """A note such as ←助詞 or （助詞） is about the sentence before it."""
    aside = _ASIDE.match(match.target)
    return aside[1] or aside[2] if aside and match.source[:1] != match.target[0] else ""


def _plain(attempt: Attempt) -> Attempt:
    return attempt._replace(source=one_line(attempt.source), target=one_line(attempt.target))


def _unless_heading(record: Record, attempt: Attempt) -> Record:
    is_heading = isinstance(record, CorrectText) and not is_sentence(record.text)
    return attempt.dropped("heading") if is_heading else record


def _without_remarks(attempt: Attempt) -> Attempt:
    target, remarks = cut_remarks(attempt.source, attempt.target)
    target, notes = without_notes(attempt.source, target)
    if is_verdict(target or "".join(remarks), attempt.source):
        target = attempt.source
    return attempt._replace(
        target=target, comment=" ".join([*notes, *remarks, attempt.comment]).strip()
    )
