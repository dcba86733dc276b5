"""Groups the lines of a stream, so that each group can be read without the others."""

import re
from collections.abc import Iterable, Iterator

_STOPPED = re.compile(r"(?:^|[。｡！？!?．]|[^\d\s]\.)[」』)）\W]*$")
_FENCE = re.compile(r" {0,3}(?:```|~~~)")
_LONGEST_PASSAGE = 10_000


def passages(lines: Iterable[str | None]) -> Iterator[list[str]]:
    """A line that may be wrapped waits for the next. None says that no more is coming for now."""
    passage: list[str] = []
    size = open_quotations = 0
    in_code = False
    for line in lines:
        if line is not None:
            passage.append(line)
            size += len(line)
            open_quotations += line.count("「") - line.count("」")
            in_code ^= bool(_FENCE.match(line))
            is_whole = _STOPPED.search(line[-20:]) and (open_quotations <= 0 or not line.strip())
            if size < _LONGEST_PASSAGE and (in_code or not is_whole):
                continue
        if passage:
            yield passage
        passage, size, open_quotations = [], 0, 0
    if passage:
        yield passage
