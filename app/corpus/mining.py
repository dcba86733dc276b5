"""The mining rules: from what correctors wrote to pairs and correct sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from app.corpus.cleaning import cut_remarks, is_verdict, remove_deletions, remove_tags, tidy
from app.corpus.languages import normalise_language
from app.corpus.records import (
    CorrectText,
    Dropped,
    Entry,
    Pair,
    Passage,
    Record,
    Revision,
    Submission,
)
from app.text.script import has_japanese
from app.text.sentences import split_sentences

PAPER_MAX_DISTANCE = 5


@dataclass(frozen=True, slots=True)
class Miner:
    max_distance: int
    longest_sentence: int
    default_l1: str | None = None

    def mine(self, entry: Entry) -> Iterator[Record]:
        if isinstance(entry, Submission):
            yield from self._submission(entry)
        elif isinstance(entry, Passage):
            yield from self._passage(entry)
        else:
            yield entry._replace(detail=tidy(entry.detail)[: self.longest_sentence])

    def _passage(self, passage: Passage) -> Iterator[Record]:
        text = tidy(passage.text)
        if "\ufffd" in text:
            yield _undecodable(passage.line)
            return
        for start, end in split_sentences(text):
            yield self._fault(passage.line, text[start:end]) or CorrectText(text[start:end])

    def _submission(self, submission: Submission) -> Iterator[Record]:
        line = submission.line
        source = tidy(remove_tags(submission.source))
        if not source:
            yield Dropped(line, "missing_source", "the learner's sentence is empty")
            return
        if fault := self._fault(line, source):
            yield fault
            return
        l1 = normalise_language(submission.l1) or self.default_l1
        mined = [
            self._revision(line, source, revision, l1)
            for revision in submission.revisions
            if revision.text.strip()
        ]
        if not mined:
            yield Dropped(line, "uncorrected", "nobody corrected the sentence")
        yield from (record for record in mined if not isinstance(record, CorrectText))
        if any(isinstance(record, CorrectText) for record in mined):
            if any(isinstance(record, Pair) for record in mined):
                yield Dropped(line, "disputed", "one corrector passed what another corrected")
            else:
                yield CorrectText(source, l1)

    def _revision(self, line: int, source: str, revision: Revision, l1: str | None) -> Record:
        kept = remove_deletions(revision.text)
        if kept is None:
            return Dropped(line, "unclosed_deletion", "a deletion has no end")
        target = tidy(remove_tags(kept))
        if len(target) > self.longest_sentence:
            return self._too_long(line)
        target, comments = cut_remarks(source, target)
        if is_verdict(target or "".join(comments)) or target.split() == source.split():
            return CorrectText(source, l1)
        if not target:
            return Dropped(line, "deleted", "nothing is left of the sentence")
        if fault := self._fault(line, target):
            return fault
        limit = self.max_distance
        if limit and Levenshtein.distance(source, target, score_cutoff=limit) > limit:
            return Dropped(line, "too_distant", f"the correction changes over {limit} characters")
        comment = " ".join([*comments, tidy(remove_tags(revision.comment))]).strip()
        return Pair(source, target, l1, comment[: self.longest_sentence] or None)

    def _fault(self, line: int, sentence: str) -> Dropped | None:
        if "\ufffd" in sentence:
            return _undecodable(line)
        if len(sentence) > self.longest_sentence:
            return self._too_long(line)
        if not has_japanese(sentence) and not any("ｦ" <= letter <= "ﾝ" for letter in sentence):
            return Dropped(line, "not_japanese", "the text has no Japanese in it")
        return None

    def _too_long(self, line: int) -> Dropped:
        return Dropped(line, "too_long", f"a text is over {self.longest_sentence:,} characters")


def _undecodable(line: int) -> Dropped:
    return Dropped(line, "undecodable", "some characters cannot be decoded: check the encoding")
