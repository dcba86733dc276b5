"""The one step that finds the sentences of a text, wherever text comes in."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from app.prose import quoting
from app.prose.brackets import without_brackets
from app.prose.dividing import Role, roles_of_gaps
from app.prose.hidden import Hidden, Span
from app.prose.markup import without_markup
from app.text.changes import Change
from app.text.excerpt import Excerpt
from app.text.script import JAPANESE
from app.text.sentences import split_sentences

# Most training text is bare, and this spares it the search for anything else. 笑 may be a laugh.
BARE = re.compile(f"(?!.*笑)[{JAPANESE}、。「」『』！？0-9]*")


@dataclass(frozen=True)
class Prose:
    source: str
    excerpt: Excerpt
    """Without markup, readings and the ends of wrapped lines. A line feed ends a sentence."""
    _unmarked: Excerpt
    hidden: Hidden = field(default_factory=Hidden)
    doubtful_ends: list[int] = field(default_factory=list)
    """Where in the excerpt a sentence may end, as after a title. They are read as no ends."""

    @cached_property
    def spans(self) -> list[Span]:
        """Of the sentences, in the excerpt."""
        return split_sentences(self.excerpt.text)

    def sentences(self) -> list[str]:
        return [self.excerpt.text[start:end] for start, end in self.spans]

    def doubtful_ends_in(self, start: int, end: int) -> list[int]:
        first, stop = (bisect_left(self.doubtful_ends, at) for at in (start + 1, end))
        return self.doubtful_ends[first:stop]

    @cached_property
    def mentioned(self) -> bytearray:
        """Marks what is shown as an example, and so must stay as it is."""
        words = self._unmarked
        examples = (words.source_span(*span) for span in quoting.mentioned(words.text))
        return self._marks([*examples, *quoting.marked_wrong(self.source)])

    @cached_property
    def quoted(self) -> bytearray:
        """Marks other people's words, which keep their own style."""
        words = self._unmarked
        quoted = (words.source_span(*span) for span in quoting.spoken(words.text))
        return self._marks([*quoted, *self.hidden.quotations])

    @cached_property
    def displayed(self) -> bytearray:
        """Marks headings, items and cells, which need not end as sentences do."""
        return self._marks(self.hidden.displayed)

    def _marks(self, source_spans: Iterable[Span]) -> bytearray:
        marks = bytearray(len(self.source))
        for start, end in source_spans:
            marks[start:end] = b"\1" * (end - start)
        return bytearray(map(marks.__getitem__, self.excerpt.starts))


def find_prose(source: str) -> Prose:
    if BARE.fullmatch(source):
        return Prose(source, whole := Excerpt.whole(source), whole)
    hidden = Hidden()
    unmarked = without_brackets(without_markup(source, hidden), hidden)
    hidden.furigana.sort()
    doubtful: list[int] = []
    excerpt = unmarked.replacing(_stand_ins(unmarked, hidden, doubtful))
    doubtful_ends = [bisect_left(excerpt.starts, at) for at in doubtful]
    return Prose(source, excerpt, unmarked, hidden, doubtful_ends)


def _stand_ins(unmarked: Excerpt, hidden: Hidden, doubtful: list[int]) -> Iterator[Change]:
    text = unmarked.text
    annotated = {bisect_left(unmarked.starts, each.base[0]) for each in hidden.furigana}
    for gap, role in roles_of_gaps(text, annotated):
        start, end = gap.start, gap.end
        if role is Role.DOUBT:
            doubtful.append(unmarked.starts[end])
        if role is Role.END:
            yield Change(start, end, "\n")
        elif role is Role.ORNAMENT:
            hidden.closers[unmarked.starts[start]] = unmarked.ends[end - 1]
            yield Change(start, end, "")
        elif gap.ends_a_line:
            # A space keeps Latin words and addresses apart.
            kept = "".join(gap.written.split()) or " " * text[start - 1].isascii()
            yield Change(start, end, kept)
