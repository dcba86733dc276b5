"""Native text, and two files whose lines correspond."""

from collections.abc import Iterator
from itertools import zip_longest

from app.corpus.files import InputFile
from app.corpus.options import ReadOptions
from app.corpus.records import Entry, Passage, Revision, Submission
from app.errors import InputError


def read_text(file: InputFile, _options: ReadOptions) -> Iterator[Entry]:
    return (Passage(line, text) for line, text in file.lines() if text)


def read_aligned(sources: InputFile, corrections: InputFile) -> Iterator[Entry]:
    # Counted first: after one lost line, every pair would be wrong.
    source_lines, corrected_lines = _last_line(sources), _last_line(corrections)
    if source_lines != corrected_lines:
        raise InputError(
            f"the files are not aligned: the learners' sentences take {source_lines:,} lines and "
            f"the corrections {corrected_lines:,}"
        )
    sources.fraction_read = 0
    both = zip_longest(sources.lines(), corrections.lines(), fillvalue=(0, ""))
    for (line, source), (_, correction) in both:
        if source.strip() or correction.strip():
            yield Submission(line, source, [Revision(correction)])


def _last_line(file: InputFile) -> int:
    return max((line for line, text in file.lines() if text.strip()), default=0)
