"""Reads a corpus in any format, as a stream of records."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from app.corpus.checking import CorrectSample, oriented
from app.corpus.files import InputFile
from app.corpus.formats import detect_format, detect_format_of_two
from app.corpus.mining.cleaning import remove_tags, tidy
from app.corpus.mining.miner import Miner
from app.corpus.mining.rules import PAPER_MAX_DISTANCE, Rules
from app.corpus.options import Format, Limits, ReadOptions
from app.corpus.readers.delimited import read_anki, read_delimited
from app.corpus.readers.html import read_html
from app.corpus.readers.json_records import read_json, read_jsonl, read_lang8
from app.corpus.readers.m2 import read_m2
from app.corpus.readers.markdown import read_markdown
from app.corpus.readers.plain import read_aligned, read_essays, read_list, read_text
from app.corpus.readers.word import read_word
from app.corpus.readers.workbook import read_workbook
from app.corpus.records import CorrectText, Dropped, Entry, Notice, Record, Section, Table
from app.corpus.refusals import RefusalError
from app.corpus.statistics import Statistics

_READERS: dict[Format, Callable[[InputFile, ReadOptions], Iterator[Entry]]] = {
    "tsv": read_delimited,
    "csv": read_delimited,
    "xlsx": read_workbook,
    "docx": read_word,
    "markdown": read_markdown,
    "anki": read_anki,
    "list": read_list,
    "json": read_json,
    "jsonl": read_jsonl,
    "m2": read_m2,
    "lang8": read_lang8,
    "html": read_html,
    "text": read_text,
}
_READERS_OF_TWO = {"aligned": read_aligned, "essays": read_essays}
_REVISION_LOGS = {"lang8", "html", "aligned"}
_ENTRIES_PER_REPORT = 2000
_SHOWN_CHARACTERS = 1000
_LISTED = 100


class Corpus:
    """`statistics`, `tables` and `sheets` are complete once the records have been read."""

    def __init__(
        self,
        file: InputFile,
        corrections: InputFile | None,
        options: ReadOptions,
        progress: Callable[[float], None] | None,
    ) -> None:
        if options.format and (options.format in _READERS_OF_TWO) != bool(corrections):
            raise RefusalError(
                "not_aligned",
                "the formats essays and aligned, and no others, take a second file: corrected_file",
            )
        self.format: Format = options.format or (
            detect_format_of_two(file, corrections) if corrections else detect_format(file, options)
        )
        self.file = file
        self.statistics = Statistics()
        self.is_complete = False
        self.tables: list[Table] = []
        self.sheets: set[str] = set()
        """Those that gave a pair or a correct sentence."""
        self._corrections = corrections
        self._options = options
        self._progress = progress

    def __iter__(self) -> Iterator[Record]:
        return self.records()

    def records(self, most: int | None = None) -> Iterator[Record]:
        """With `most`, it may stop early, and then `is_complete` stays false."""
        self.statistics, self.tables, self.sheets = Statistics(), [], set()
        miner, sample = self._miner(), CorrectSample()
        for position, record in enumerate(self._mined(miner)):
            if position == most:
                break
            self.statistics.add(record)
            if isinstance(record, CorrectText):
                sample.add(record.text)
            yield record
        else:
            self.is_complete = True
            if not self.statistics.pairs and not self.statistics.correct_sentences:
                raise RefusalError("empty", self._why_empty())
        may_refuse = not self.statistics.pairs and self._options.format != "text"
        self.statistics.warnings += sample.check(self.file.name, may_refuse=may_refuse)
        if count := miner.interpreter.applied_remarks:
            detail = f"remarks such as を→に were applied to their sentences: {count:,}"
            self.statistics.warnings.append(Notice(code="applied_remarks", detail=detail))

    def _mined(self, miner: Miner) -> Iterator[Record]:
        sheet = None
        entries = oriented(chain([Section("marks")], self._entries()), miner, self._options.swap)
        for position, entry in enumerate(entries):
            if self._progress and position % _ENTRIES_PER_REPORT == 0:
                self._progress(self.file.fraction_read)
            if isinstance(entry, Section):
                sheet = entry.sheet
                if entry.table and len(self.tables) < _LISTED:
                    self.tables.append(entry.table.model_copy(update={"sheet": sheet}))
            elif isinstance(entry, Notice):
                if len(self.statistics.warnings) < _LISTED:
                    self.statistics.warnings.append(entry)
            else:
                for record in [entry] if isinstance(entry, Dropped) else miner.mine(entry):
                    if isinstance(record, Dropped):
                        yield _shown(record, sheet)
                    else:
                        if sheet:
                            self.sheets.add(sheet)
                        yield record

    def _entries(self) -> Iterator[Entry]:
        if self._corrections:
            return _READERS_OF_TWO[self.format](self.file, self._corrections)
        return _READERS[self.format](self.file, self._options)

    def _miner(self) -> Miner:
        distance, is_log = self._options.max_distance, self.format in _REVISION_LOGS
        if distance is None and is_log:
            distance = PAPER_MAX_DISTANCE
        by_sentence = is_log or self.format == "m2"
        return Miner(Rules(distance, self.file.limits), self._options.l1, by_sentence)

    def _why_empty(self) -> str:
        summary = self.statistics.summary()
        message = f"{self.file.name}, read as {self.format}, holds no usable sentences"
        if summary.dropped:
            counts = ", ".join(f"{count:,} {reason}" for reason, count in summary.dropped.items())
            message += f" (dropped: {counts})"
        if summary.bad_rows:
            message += f". Line {summary.bad_rows[0].line}: {summary.bad_rows[0].detail}"
        return message


def _shown(dropped: Dropped, sheet: str | None) -> Dropped:
    detail, text = (tidy(remove_tags(each[:_SHOWN_CHARACTERS])) for each in dropped[2:4])
    return Dropped(dropped.line, dropped.reason, detail, text, sheet)


def read_corpus(
    path: Path,
    options: ReadOptions | None = None,
    *,
    name: str | None = None,
    corrections: Path | None = None,
    limits: Limits | None = None,
    progress: Callable[[float], None] | None = None,
) -> Corpus:
    """`name` is what the user calls the file. `corrections` is the second of two files."""
    options = options or ReadOptions()
    file = InputFile(path, name, options.encoding, limits)
    second = None
    if corrections:
        second = InputFile(corrections, "the corrected file", options.encoding, limits)
    return Corpus(file, second, options, progress)
