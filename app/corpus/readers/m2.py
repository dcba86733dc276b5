"""M2: a tokenised sentence on an S line, and each annotator's edits on A lines below it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.corpus.files import InputFile
from app.corpus.options import Limits, ReadOptions
from app.corpus.records import Dropped, Entry, Revision, Submission

EDIT_LINE = re.compile(r"A (-?[0-9]{1,6}) (-?[0-9]{1,6})\|\|\|(.*)")

_SPACE_OUTSIDE_LATIN = re.compile(r"(?<![A-Za-z0-9]) | (?![A-Za-z0-9])")
_NOT_CORRECTED = ("UNK", "Um")
_MOST_EDITS = 1000


class _Edit(NamedTuple):
    start: int
    end: int
    type: str
    replacement: str


def read_m2(file: InputFile, _options: ReadOptions) -> Iterator[Entry]:
    start, sentence = 0, None
    edits: list[str] = []
    for line, written in file.lines():
        text = written.replace("\xa0", " ")
        if text.startswith("S ") or text == "S":
            if sentence is not None:
                yield _entry(start, sentence, edits, file.limits)
            start, sentence, edits = line, text[2:], []
        elif text.strip() and sentence is None:
            yield Dropped(line, "malformed", "it comes before the first S line", text)
        elif text.strip() and len(edits) <= _MOST_EDITS:
            edits.append(text.strip())
    if sentence is not None:
        yield _entry(start, sentence, edits, file.limits)


def _entry(line: int, sentence: str, edit_lines: Sequence[str], limits: Limits) -> Entry:
    tokens = [token for token in sentence.split(" ") if token]
    source = _detokenised(tokens)
    if len(edit_lines) > _MOST_EDITS or len(source) > limits.sentence_characters:
        most = f"{limits.sentence_characters:,} characters and {_MOST_EDITS:,} edits"
        return Dropped(line, "too_long", f"a sentence may have {most}", source)
    by_annotator: dict[str, list[_Edit]] = defaultdict(list)
    for text in edit_lines:
        found = EDIT_LINE.fullmatch(text)
        if not found or len(fields := found[3].split("|||")) < 2:
            return Dropped(line, "malformed", f"not an A line: {text}", source)
        replacement = fields[1].partition("||")[0].replace("-NONE-", "")
        annotator = fields[4].strip() if len(fields) > 4 else ""
        by_annotator[annotator].append(_Edit(int(found[1]), int(found[2]), fields[0], replacement))
    targets = []
    for edits in by_annotator.values() or [[]]:
        if any(edit.type in _NOT_CORRECTED for edit in edits):
            continue
        if (target := _applied(tokens, edits)) is None:
            return Dropped(line, "malformed", "edits overlap, or lie outside the sentence", source)
        targets.append(target)
    return Submission(line, source, list(map(Revision, dict.fromkeys(targets))))


def _applied(tokens: Sequence[str], edits: Sequence[_Edit]) -> str | None:
    pieces: list[str] = []
    position = 0
    for start, end, type_, replacement in sorted(edits, key=lambda edit: edit[:2]):
        if type_ == "noop":
            continue
        if not position <= start <= end <= len(tokens):
            return None
        pieces += [*tokens[position:start], *replacement.split()]
        position = end
    return _detokenised([*pieces, *tokens[position:]])


def _detokenised(tokens: Sequence[str]) -> str:
    # Where each character is a token, a space between letters is no space between words.
    if all(len(token) == 1 for token in tokens):
        return "".join(tokens)
    return _SPACE_OUTSIDE_LATIN.sub("", " ".join(tokens))
