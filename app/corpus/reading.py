"""Reads a corpus in any format, as a stream of records."""

from collections.abc import Callable, Iterator
from pathlib import Path

from app.corpus.files import InputFile
from app.corpus.formats import detect_format
from app.corpus.mining import PAPER_MAX_DISTANCE, Miner
from app.corpus.options import Format, Limits, ReadOptions
from app.corpus.readers.delimited import read_delimited
from app.corpus.readers.html import read_html
from app.corpus.readers.json_lines import read_jsonl, read_lang8
from app.corpus.readers.plain import read_aligned, read_text
from app.corpus.readers.workbook import read_workbook
from app.corpus.records import Entry, Record
from app.corpus.statistics import Statistics
from app.errors import InputError

_READERS: dict[Format, Callable[[InputFile, ReadOptions], Iterator[Entry]]] = {
    "lang8": read_lang8,
    "html": read_html,
    "tsv": read_delimited,
    "csv": read_delimited,
    "xlsx": read_workbook,
    "jsonl": read_jsonl,
    "text": read_text,
}
_REVISION_LOGS = {"lang8", "html", "aligned"}
_ENTRIES_PER_REPORT = 2000


class Corpus:
    """`statistics` is complete once the records have been read to the end."""

    def __init__(
        self,
        file: InputFile,
        corrections: InputFile | None,
        options: ReadOptions,
        progress: Callable[[float], None] | None,
    ) -> None:
        if options.format and (options.format == "aligned") != bool(corrections):
            raise InputError(
                "the format aligned, and no other, takes a second file: corrected_file"
            )
        self.format: Format = options.format or (
            "aligned" if corrections else detect_format(file, options)
        )
        self.statistics = Statistics()
        self._file = file
        self._corrections = corrections
        self._options = options
        self._progress = progress

    def __iter__(self) -> Iterator[Record]:
        self.statistics = Statistics()
        miner = Miner(self._max_distance(), self._file.limits.sentence_characters, self._options.l1)
        for position, entry in enumerate(self._entries()):
            if self._progress and position % _ENTRIES_PER_REPORT == 0:
                self._progress(self._file.fraction_read)
            for record in miner.mine(entry):
                self.statistics.add(record)
                yield record
        if not self.statistics.pairs and not self.statistics.correct_sentences:
            raise InputError(self._why_empty())

    def _entries(self) -> Iterator[Entry]:
        if self._corrections:
            return read_aligned(self._file, self._corrections)
        return _READERS[self.format](self._file, self._options)

    def _max_distance(self) -> int:
        if self._options.max_distance is not None:
            return self._options.max_distance
        return PAPER_MAX_DISTANCE if self.format in _REVISION_LOGS else 0

    def _why_empty(self) -> str:
        summary = self.statistics.summary()
        message = f"{self._file.name}, read as {self.format}, holds no usable sentences"
        if summary.dropped:
            counts = ", ".join(f"{count:,} {reason}" for reason, count in summary.dropped.items())
            message += f" (dropped: {counts})"
        if summary.bad_rows:
            message += f". Line {summary.bad_rows[0].line}: {summary.bad_rows[0].detail}"
        return message


def read_corpus(
    path: Path,
    options: ReadOptions | None = None,
    *,
    name: str | None = None,
    corrections: Path | None = None,
    limits: Limits | None = None,
    progress: Callable[[float], None] | None = None,
) -> Corpus:
    """`name` is what the user calls the file. `corrections` is the second of two aligned files."""
    options = options or ReadOptions()
    file = InputFile(path, name, options.encoding, limits)
    second = None
    if corrections:
        second = InputFile(corrections, "the corrected file", options.encoding, limits)
    return Corpus(file, second, options, progress)
