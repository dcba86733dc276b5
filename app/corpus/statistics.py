"""A corpus's statistics, as in the paper, gathered in constant memory."""

from collections import Counter
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, Field
from rapidfuzz.distance import LCSseq

from app.corpus.records import CorrectText, Dropped, Notice, Pair, Record

LISTED_BAD_ROWS = 100
_LAST_BAR = 10


class LeftOutRow(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    line: int = Field(description="In a JSON array the item, and in a Word file the paragraph.")
    reason: str
    detail: str
    text: str = ""
    sheet: str | None = None


class CorpusSummary(BaseModel):
    pairs: int
    sentences: int = Field(description="Learners' sentences that have a correction.")
    correct_sentences: int = Field(description="Native text, and sentences marked as right.")
    corrections_per_sentence: dict[str, int] = Field(description="Sentences, by their corrections.")
    mean_corrections: float
    first_languages: dict[str, int] = Field(description="Pairs, by language code.")
    dropped: dict[str, int] = Field(description="Rows and corrections left out, by reason.")
    bad_row_count: int
    bad_rows: list[LeftOutRow] = Field(description=f"The first {LISTED_BAD_ROWS}.")
    inserted_characters: dict[str, int] = Field(description="Pairs, by characters inserted.")
    deleted_characters: dict[str, int] = Field(description="Pairs, by characters deleted.")
    warnings: list[Notice] = []


class Statistics:
    """Adjacent pairs with the same source count as one sentence."""

    def __init__(self) -> None:
        self.pairs = 0
        self.correct_sentences = 0
        self.warnings: list[Notice] = []
        self._source: str | None = None
        self._run = 0
        self._corrections: Counter[int] = Counter()
        self._languages: Counter[str] = Counter()
        self._inserted: Counter[int] = Counter()
        self._deleted: Counter[int] = Counter()
        self._dropped: Counter[str] = Counter()
        self._bad_row_count = 0
        self._bad_rows: list[LeftOutRow] = []

    def add(self, record: Record) -> None:
        if isinstance(record, Pair):
            self._add_pair(record)
        elif isinstance(record, CorrectText):
            self.correct_sentences += 1
        else:
            self._add_dropped(record)

    def _add_pair(self, pair: Pair) -> None:
        self.pairs += 1
        if pair.source == self._source:
            self._corrections[self._run] -= 1
        else:
            self._source, self._run = pair.source, 0
        self._run += 1
        self._corrections[self._run] += 1
        if pair.l1:
            self._languages[pair.l1] += 1
        kept = LCSseq.similarity(pair.source, pair.target)
        self._inserted[len(pair.target) - kept] += 1
        self._deleted[len(pair.source) - kept] += 1

    def _add_dropped(self, dropped: Dropped) -> None:
        self._dropped[dropped.reason] += 1
        if dropped.is_bad_row:
            self._bad_row_count += 1
            if len(self._bad_rows) < LISTED_BAD_ROWS:
                self._bad_rows.append(LeftOutRow.model_validate(dropped))

    def summary(self) -> CorpusSummary:
        sentences = self._corrections.total()
        return CorpusSummary(
            pairs=self.pairs,
            sentences=sentences,
            correct_sentences=self.correct_sentences,
            corrections_per_sentence={
                bar: count for bar, count in _histogram(self._corrections).items() if count
            },
            mean_corrections=_mean(self.pairs, sentences),
            first_languages=dict(self._languages.most_common()),
            dropped=dict(self._dropped.most_common()),
            bad_row_count=self._bad_row_count,
            bad_rows=self._bad_rows,
            inserted_characters=_histogram(self._inserted),
            deleted_characters=_histogram(self._deleted),
            warnings=self.warnings,
        )


def _histogram(counts: Counter[int]) -> dict[str, int]:
    beyond = sum(count for size, count in counts.items() if size >= _LAST_BAR)
    return {str(size): counts[size] for size in range(_LAST_BAR)} | {f"{_LAST_BAR}+": beyond}


def recounted(
    summary: CorpusSummary, before: Iterable[Record], after: Iterable[Record]
) -> CorpusSummary:
    """Once a stretch of the corpus has changed, without a pass over the rest."""
    old, new = (summarised(records).model_dump() for records in (before, after))
    fields = summary.model_dump()
    for name in ("pairs", "sentences", "correct_sentences"):
        fields[name] += new[name] - old[name]
    for name in (
        "corrections_per_sentence",
        "first_languages",
        "inserted_characters",
        "deleted_characters",
    ):
        counts = Counter(fields[name])
        counts.subtract(old[name])
        counts.update(new[name])
        fields[name] = dict(counts if name.endswith("characters") else +counts)
    fields["mean_corrections"] = _mean(fields["pairs"], fields["sentences"])
    return CorpusSummary(**fields)


def summarised(records: Iterable[Record]) -> CorpusSummary:
    statistics = Statistics()
    for record in records:
        statistics.add(record)
    return statistics.summary()


def _mean(pairs: int, sentences: int) -> float:
    return round(pairs / sentences, 3) if sentences else 0
