"""Finds the pairs of a list whose sentences are marked as wrong and right."""

from collections.abc import Iterable, Iterator, Sequence

from app.corpus.mining.cleaning import has_insertions, one_line, with_edits_marked_up
from app.corpus.mining.resemblance import are_related, is_sentence, resemblance
from app.corpus.records import Basis, Dropped, Entry, Revision, Section, Submission
from app.corpus.tables.contents import could_correct
from app.corpus.tables.list_items import Item, Kind, items_of
from app.text.script import has_japanese

SAMPLE_LINES = 500

_BLOCK, _REACH = 200, 10
# Each line between two sentences counts against them, and a rival must be nearly as good.
_PER_LINE, _NEARLY_AS_WELL = 0.04, 0.2
_ANOTHER_CORRECTION = 0.35
_ENOUGH_PAIRS = 3


def is_list(lines: Sequence[str]) -> bool:
    """Pairs taken for native text would teach the language model every error in them."""
    found = sum(
        could_correct(one_line(entry.source), one_line(entry.revisions[0].text))
        for entry in list_entries(enumerate(lines))
        if isinstance(entry, Submission) and entry.source != entry.revisions[0].text
    ) + sum(has_insertions(with_edits_marked_up(line)) for line in lines)
    return found >= _ENOUGH_PAIRS or 0 < len(lines) <= 8 * found


def list_entries(lines: Iterable[tuple[int, str]], sheet: str | None = None) -> Iterator[Entry]:
    section = None
    for block in _blocks(lines):
        basis: Basis = "marks" if all(item.is_marked for item in block) else "order"
        if section is None or (basis == "order" and section.basis == "marks"):
            yield (section := Section(basis, sheet=sheet))
        yield from _paired(block)


def _blocks(lines: Iterable[tuple[int, str]]) -> Iterator[list[Item]]:
    """Runs of items that no pair reaches out of."""
    block: list[Item] = []
    counts = dict.fromkeys(("source", "correction"), 0)
    for number, line in lines:
        items = list(items_of(number, line)) if line.strip() else []
        own = {item.kind for item in items if item.text}
        is_whole = counts["source"] and counts["correction"]
        starts_anew = own >= set(counts) or (len(block) >= _BLOCK and _first_kind(block) in own)
        if block and (
            len(block) >= 2 * _BLOCK
            or starts_anew
            or (is_whole and not items and counts["source"] <= counts["correction"])
        ):
            yield block
            block, counts = [], dict.fromkeys(counts, 0)
        for item in items:
            last = block[-1] if block else None
            if last and not last.text and item.kind == "other":
                item = block.pop()._replace(line=item.line, text=item.text)
            elif last and last.kind == "other" and item.kind == "correction" and not item.is_marked:
                block[-1] = last._replace(kind="source", is_marked=False)
                counts["source"] += 1
            block.append(item)
            if item.text and item.kind in counts:
                counts[item.kind] += 1
    if block:
        yield block


def _first_kind(block: Sequence[Item]) -> Kind:
    return next((item.kind for item in block if item.kind in ("source", "correction")), "other")


def _paired(block: Sequence[Item]) -> Iterator[Entry]:
    items = [item for item in block if item.text]
    links = _links(items)
    linked = {right for rights in links.values() for right in rights}
    comments = {
        index - 1: item.text
        for index, item in enumerate(items)
        if item.kind == "comment" and (index - 1 in linked or index - 1 in links)
    }
    for index, (line, kind, text, is_marked) in enumerate(items):
        if rights := links.get(index):
            comment = next((comments[at] for at in (*rights, index) if at in comments), "")
            yield Submission(line, text, [Revision(items[at].text, comment) for at in rights])
        elif kind == "source":
            yield Dropped(line, "missing_correction", "no correction was found for it", text)
        elif index in linked or index - 1 in comments:
            continue
        elif kind == "correction" and is_marked and is_sentence(text):
            yield Submission(line, text, [Revision(text)])
        else:
            yield Dropped(line, "heading", "it is not marked as a sentence or a correction", text)


def _links(items: Sequence[Item]) -> dict[int, list[int]]:
    """The corrections of each wrong sentence. They may come before it, and one may be missing."""
    wrongs, rights = (
        [index for index, item in enumerate(items) if item.kind == kind and has_japanese(item.text)]
        for kind in ("source", "correction")
    )
    if (
        len(wrongs) == 1
        and len(passed := [n for n, item in enumerate(items) if item.kind == "correction"]) == 1
    ):
        return {wrongs[0]: passed}
    plain = {index: one_line(items[index].text) for index in (*wrongs, *rights)}
    if len(wrongs) == len(rights):
        in_turn = list(zip(wrongs, rights, strict=True))
        is_regular = {right - wrong for wrong, right in in_turn} in ({1}, {-1}, {len(wrongs)})
        if is_regular and all(are_related(plain[wrong], plain[right]) for wrong, right in in_turn):
            return {wrong: [right] for wrong, right in in_turn}
    scores = {
        (wrong, right): resemblance(plain[wrong], plain[right]) - _PER_LINE * abs(wrong - right)
        for wrong in wrongs
        for right in rights
        if abs(wrong - right) <= _REACH
    }
    best: dict[int, float] = {}
    links: dict[int, list[int]] = {}
    for (wrong, right), score in sorted(scores.items(), key=lambda each: -each[1]):
        if right in best:
            is_next_best = wrong not in best and score >= best[right] - _NEARLY_AS_WELL
        else:
            is_next_best = wrong not in best or score >= _ANOTHER_CORRECTION
        if is_next_best and are_related(plain[wrong], plain[right]):
            links.setdefault(wrong, []).append(right)
            best.setdefault(wrong, score)
            best.setdefault(right, score)
    return {wrong: sorted(found) for wrong, found in links.items()}
