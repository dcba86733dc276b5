"""Which stored entries a retrain learns from, and which it is scored on."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from heapq import nsmallest
from typing import NamedTuple, get_args

from sqlalchemy import func, select

from app.corpus.examples import Example
from app.corpus.records import Pair
from app.model.fingerprints import Fingerprints, fingerprint
from app.store import corpora
from app.store.corpora import Line
from app.store.store import Store
from app.store.tables import Entry, EntryKind, Feedback, Model
from app.text.folding import fold_text
from app.training.data import Rejection, TrainingData

MAX_HELD_OUT = 1000
# Among this many sentences the held-out ones are not missed, and stay out of the model for good.
PLENTY = 20 * MAX_HELD_OUT
_MIN_HELD_OUT = 10
_ONE_IN = 5


class Split(NamedTuple):
    keys: frozenset[int]
    examples: list[Example]
    # A small corpus cannot spare them, so only a trial model goes without its held-out pairs.
    needs_trial: bool
    learnt_pairs: int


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
        # Feedback that is approved while we work waits for the next retrain.
        with store.reading() as session:
            self._last_entry = session.scalar(select(func.max(Entry.id))) or 0

    def is_empty(self) -> bool:
        return not any(any(self.lines(kind)) for kind in get_args(EntryKind))

    def lines(self, kind: EntryKind) -> Iterator[Line]:
        # A spreadsheet that grew and was sent again overlaps its first version. Repeats within
        # one corpus are evidence, and stay.
        earlier: set[int] = set()
        for corpus_id in self.corpus_ids:
            own: set[int] = set()
            for line in corpora.lines(self._store, corpus_id, kind):
                if line.id > self._last_entry or not self._suits(line, kind):
                    continue
                content = _content_key(line, kind)
                if content in earlier or (content in self.learnt and not self._is_stressed(line)):
                    continue
                if corpus_id != self.corpus_ids[-1]:
                    own.add(content)
                yield line
            earlier |= own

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
        references: defaultdict[str, list[str]] = defaultdict(list)
        for line in self.lines("pair") if held else ():
            if _source_key(line) in held:
                references[line.source].append(line.target)
        examples = [Example(source, tuple(targets)) for source, targets in references.items()]
        unlearnt = sum(map(len, references.values())) if is_plenty else 0
        return Split(held, examples, bool(held) and not is_plenty, len(keys) - unlearnt)

    def training_data(self, without: Collection[int] = ()) -> TrainingData:
        """Whatever is read from it is added to `learnt`."""
        return TrainingData(
            pairs=(Pair(line.source, line.target) for line in self._learn("pair", without)),
            correct=(line.source for line in self._learn("correct")),
            native=(line.source for line in self._learn("native")),
            rejections=self._rejections(),
            description={"corpora": self.corpus_ids, "l1": self.l1},
        )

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
