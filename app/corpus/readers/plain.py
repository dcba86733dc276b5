"""Plain text: native text, a marked list, and two files of which one corrects the other."""

from collections.abc import Iterator
from itertools import zip_longest

from app.corpus.files import InputFile
from app.corpus.options import ReadOptions
from app.corpus.readers.word import final_text
from app.corpus.records import Entry, Passage, Revision, Section, Submission
from app.corpus.refusals import RefusalError
from app.corpus.tables.lists import list_entries
from app.errors import LimitError


def read_text(file: InputFile, _options: ReadOptions) -> Iterator[Entry]:
    return (Passage(line, text) for line, text in file.lines() if text)


def read_list(file: InputFile, _options: ReadOptions) -> Iterator[Entry]:
    return list_entries(file.lines())


def read_essays(sources: InputFile, corrections: InputFile) -> Iterator[Entry]:
    yield Section("order")
    yield Submission(1, _essay(sources), [Revision(_essay(corrections))], is_essay=True)


def read_aligned(sources: InputFile, corrections: InputFile) -> Iterator[Entry]:
    # Counted first: after one lost line, every pair would be wrong.
    source_lines, corrected_lines = last_line(sources), last_line(corrections)
    if source_lines != corrected_lines:
        raise RefusalError(
            "not_aligned",
            f"the files are not aligned: the learners' sentences take {source_lines:,} lines and "
            f"the corrections {corrected_lines:,}",
        )
    sources.fraction_read = 0
    yield Section("order")
    both = zip_longest(sources.lines(), corrections.lines(), fillvalue=(0, ""))
    for (line, source), (_, correction) in both:
        if source.strip() or correction.strip():
            yield Submission(line, source, [Revision(correction)])


def last_line(file: InputFile) -> int:
    return max((line for line, text in file.lines() if text.strip()), default=0)


def _essay(file: InputFile) -> str:
    text = final_text(file) if file.is_zip else file.text()
    if len(text) > (limit := file.limits.essay_characters):
        raise LimitError(f"{file.name} is over the limit of {limit:,} characters: split it")
    return text
