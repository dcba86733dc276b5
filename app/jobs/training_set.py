"""Which stored entries a retrain learns from, and which it is scored on."""

import sys
from collections.abc import Collection, Iterator
from heapq import nsmallest
from itertools import groupby
from typing import NamedTuple, get_args

from sqlalchemy import exists, func, select

from app.corpus.examples import Example, as_examples
from app.corpus.records import Pair
from app.jobs.reports import HeldBackPair
from app.model.fingerprints import Fingerprints, fingerprint
from app.model.loading import LoadedModel
from app.store import corpora
from app.store.corpora import Line
from app.store.store import Store
from app.store.tables import Entry, EntryKind, Feedback, Model
from app.text.folding import fold_text
from app.training.data import Rejection, TrainingData
from app.training.holdout import sample
from app.training.progress import Progress
from app.training.teaching.swapped import Swapped, find_swapped

MAX_HELD_OUT = 1000
# Among this many sentences the held-out ones are not missed, and stay out of the model for good.
PLENTY = 20 * MAX_HELD_OUT
_MIN_HELD_OUT = 10
_ONE_IN = 5
_SHOWN = 20


class Split(NamedTuple):
    keys: frozenset[int]
    examples: list[Example]
    # A small corpus cannot spare them, so only a trial model goes without its held-out pairs.
    needs_trial: bool
    learnt_pairs: int
    taught: list[Example]
    """A few that are not held out."""


class TrainingSet:
    """The entries of some corpora that suit a first language and are new to the base model."""

    def __init__(
        self, store: Store, corpus_ids: list[str], l1: str | None, base: Model | None
    ) -> None:
        self.corpus_ids = corpus_ids
        self.l1 = l1
        self.base = base
        self.learnt = Fingerprints(store.models_dir / base.id if base else None)
        self._store = store
        self._swapped = Swapped()
        # Feedback that is approved while we work waits for the next retrain.
        with store.reading() as session:
            self._last_entry = session.scalar(select(func.max(Entry.id))) or 0
            of_one_edit = Feedback.status == "approved", Feedback.kind == "accepted"
            of_its_language = Entry.corpus_id.in_(corpus_ids), Entry.kind == "pair", Entry.l1 == l1
            self.has_pairs_of_its_language = bool(l1) and session.scalar(
                select(exists().where(*of_its_language))
            )
            self._accepted_edits = set(session.scalars(select(Feedback.id).where(*of_one_edit)))

    def is_empty(self) -> bool:
        return not any(any(self.lines(kind)) for kind in get_args(EntryKind))

    def hold_back_swapped(self, judge: LoadedModel, progress: Progress) -> None:
        pairs = map(self.pair_of, self._stored("pair"))
        self._swapped = find_swapped(pairs, judge, progress)

    def held_back(self) -> Iterator[HeldBackPair]:
        for line in self._stored("pair") if self._swapped else ():
            if self.pair_of(line) in self._swapped:
                yield HeldBackPair(source=line.source, target=line.target, corpus_id=line.corpus_id)

    def trusted(self, kind: EntryKind) -> Iterator[Line]:
        """With repeats, and with what the base has learnt."""
        may_be_swapped = kind == "pair" and bool(self._swapped)
        for line in self._stored(kind):
            if not (may_be_swapped and self.pair_of(line) in self._swapped):
                yield line

    def lines(self, kind: EntryKind) -> Iterator[Line]:
        # A spreadsheet that grew and was sent again overlaps its first version. Repeats within
        # one corpus are evidence, and stay.
        earlier: set[int] = set()
        for corpus_id, lines in groupby(self.trusted(kind), key=lambda line: line.corpus_id):
            own: set[int] = set()
            for line in lines:
                content = _content_key(line, kind)
                if content in earlier or (content in self.learnt and not self._is_stressed(line)):
                    continue
                if corpus_id != self.corpus_ids[-1]:
                    own.add(content)
                yield line
            earlier |= own

    def pair_of(self, line: Line) -> Pair:
        is_whole = line.feedback_id not in self._accepted_edits
        comment, provenance = line.comment if is_whole else None, sys.intern(line.provenance)
        return Pair(
            line.source, line.target, comment=comment, provenance=provenance, is_whole=is_whole
        )

    def split(self, baseline: Model) -> Split:
        """Holds out whole sentences, with all their corrections, that neither model has learnt."""
        known = Fingerprints(self._store.models_dir / baseline.id)
        keys = [_source_key(line) for line in self.lines("pair")]
        distinct = set(keys)
        unseen = {key for key in distinct if key not in known and key not in self.learnt}
        is_plenty = len(distinct) >= PLENTY
        # The lowest keys are much the same at the next retrain, and so are unseen then too.
        if is_plenty:
            held = frozenset(nsmallest(MAX_HELD_OUT, distinct)) & unseen
        else:
            size = min(len(unseen) // _ONE_IN, MAX_HELD_OUT)
            held = frozenset(nsmallest(size if size >= _MIN_HELD_OUT else 0, unseen))
        shown = frozenset(sample(sorted(distinct - held), _SHOWN, seed=0))
        chosen = [
            (key, line)
            for line in self.lines("pair")
            if (key := _source_key(line)) in held or key in shown
        ]
        examples, taught = (
            as_examples((line.source, line.target) for key, line in chosen if key in wanted)
            for wanted in (held, shown)
        )
        unlearnt = sum(len(example.references) for example in examples) if is_plenty else 0
        return Split(held, examples, bool(held) and not is_plenty, len(keys) - unlearnt, taught)

    def training_data(self, without: Collection[int] = ()) -> TrainingData:
        """Whatever is read from it is added to `learnt`."""
        return TrainingData(
            pairs=self._pairs(without),
            correct=(line.source for line in self._learn("correct")),
            native=(line.source for line in self._learn("native")),
            rejections=self._rejections(),
            description={
                "corpora": self.corpus_ids,
                "base_corpora": self.base.corpora if self.base else [],
                "l1": self.l1,
            },
        )

    def _pairs(self, without: Collection[int]) -> Iterator[Pair]:
        last_item = None
        for line in self._learn("pair", without):
            # Each sentence of an item of feedback has the comment on the whole.
            is_repeat = line.feedback_id is not None and line.feedback_id == last_item
            last_item = line.feedback_id
            yield self.pair_of(line._replace(comment=None) if is_repeat else line)

    def _stored(self, kind: EntryKind) -> Iterator[Line]:
        for corpus_id in self.corpus_ids:
            for line in corpora.lines(self._store, corpus_id, kind):
                if line.id <= self._last_entry and self._suits(line, kind):
                    yield line

    def _learn(self, kind: EntryKind, without: Collection[int] = ()) -> Iterator[Line]:
        for line in self.lines(kind):
            if kind == "pair":
                if (source := _source_key(line)) in without:
                    continue
                self.learnt.add(source)
            self.learnt.add(_content_key(line, kind))
            yield line

    def _rejections(self) -> Iterator[Rejection]:
        for line in self._learn("rejection"):
            with self._store.reading() as session:
                item = session.get(Feedback, line.feedback_id)
            if item and (edit := item.edit):
                yield Rejection(item.text, edit["start"], edit["end"], edit["replacement"])

    def _suits(self, line: Line, kind: EntryKind) -> bool:
        """Errors depend on the first language; what is correct Japanese does not."""
        return kind != "pair" or self.l1 is None or line.l1 in (None, self.l1)

    def _is_stressed(self, line: Line) -> bool:
        """Its own learners' pairs, once more, are what sets a first language's model apart."""
        is_base_general = self.base is not None and self.base.l1 is None
        return is_base_general and self.l1 is not None and line.l1 == self.l1 and bool(line.target)


def _source_key(line: Line) -> int:
    return fingerprint(fold_text(line.source))


def _content_key(line: Line, kind: EntryKind) -> int:
    if kind == "rejection":
        return fingerprint(kind, line.feedback_id or "")
    return fingerprint(kind, line.source, line.target or "")
