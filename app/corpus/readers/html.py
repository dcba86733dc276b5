"""Pages of Lang-8's revision editor."""

from collections.abc import Iterator
from html.parser import HTMLParser

from app.corpus.files import InputFile
from app.corpus.options import ReadOptions
from app.corpus.records import Dropped, Entry, Revision, Submission
from app.errors import LimitError

_WITHOUT_END = {"br", "img", "hr", "input", "wbr", "meta", "link"}
_UNSEEN = {"script", "style", "button"}
_DEEPEST = 64


def read_html(file: InputFile, _options: ReadOptions) -> Iterator[Entry]:
    parser = _EditorParser()
    limit = file.limits.line_characters
    for block in file.blocks():
        parser.feed(block)
        if len(parser.rawdata) + parser.held_characters > limit:
            raise LimitError(
                f"the element at line {parser.getpos()[0]} of {file.name} is over the limit of "
                f"{limit:,} characters"
            )
        yield from parser.entries
        parser.entries.clear()
    parser.close()
    yield from parser.entries


class _EditorParser(HTMLParser):
    """Gathers `li.incorrect` and the `li.corrected` after it, a `ul.correction_field` at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.held_characters = 0
        self._in_field = False
        self._line = 0
        self._source: list[str] = []
        self._revisions: list[tuple[list[str], list[str]]] = []
        # Each open element of an item, with the list that its text goes to, if any.
        self._open: list[tuple[str, list[str] | None]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        classes = (dict(attrs).get("class") or "").split()
        if tag == "ul" and "correction_field" in classes:
            self._finish_sentence()
            self._in_field = True
        elif tag == "li" and self._in_field:
            self._start_item(classes)
        elif self._open and tag not in _WITHOUT_END and len(self._open) < _DEEPEST:
            self._open.append((tag, self._destination(tag, classes)))
        elif tag == "br":
            self.handle_data("\n")

    def _start_item(self, classes: list[str]) -> None:
        self._open = []
        if "incorrect" in classes:
            self._finish_sentence()
            self._open = [("li", self._source)]
        elif "corrected" in classes:
            self._revisions.append(([], []))
            self.held_characters += 1
            self._open = [("li", self._revisions[-1][0])]
        if self._open:
            self._line = self._line or self.getpos()[0]

    def _destination(self, tag: str, classes: list[str]) -> list[str] | None:
        if "correction_comment" in classes:
            return self._revisions[-1][1] if self._revisions else None
        deleted = "sline" in classes and self._revisions
        return None if deleted or tag in _UNSEEN else self._open[-1][1]

    def handle_endtag(self, tag: str) -> None:
        for depth in reversed(range(len(self._open))):
            if self._open[depth][0] == tag:
                del self._open[depth:]
                return
        if tag == "ul":
            self._finish_sentence()
            self._in_field = False

    def handle_data(self, data: str) -> None:
        if self._open and (destination := self._open[-1][1]) is not None:
            destination.append(data)
            self.held_characters += len(data)

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        # Browsers take `<![…>` for a comment; some releases of the base class raise on it.
        return self.parse_bogus_comment(i)

    def close(self) -> None:
        super().close()
        if self._open:
            self.entries.append(
                Dropped(
                    self._line,
                    "malformed",
                    "the page ends inside a sentence",
                    "".join(self._source),
                )
            )
        else:
            self._finish_sentence()

    def _finish_sentence(self) -> None:
        if self._line:
            revisions = [Revision("".join(text), "".join(note)) for text, note in self._revisions]
            self.entries.append(Submission(self._line, "".join(self._source), revisions))
        self._source, self._revisions, self._open = [], [], []
        self._line = self.held_characters = 0
