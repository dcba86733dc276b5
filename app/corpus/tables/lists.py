"""Lists whose sentences are marked with arrows, × and ○, or labels such as 誤 and 正."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import regex

from app.corpus.mining.cleaning import has_insertions, one_line
from app.corpus.mining.resemblance import are_related, is_sentence, resemblance
from app.corpus.records import Basis, Dropped, Entry, Revision, Section, Submission
from app.corpus.tables.contents import could_correct
from app.corpus.tables.headers import is_vague, role_of
from app.prose.marks import ARROW, CIRCLES, CROSSES
from app.prose.markup import BULLET
from app.text.script import has_japanese

_Kind = Literal["source", "correction", "comment", "other"]

_SIGN = (
    rf"[{CROSSES}{CIRCLES}]\ufe0f?(?![{CROSSES}{CIRCLES}]|(?<!^.)\d)"
    r"|(?:[XxＸｘOoＯ]|NG|OK|誤|正)(?=[\s:：.．)）])"
)
_NUMBER = (
    rf"(?![{CIRCLES}※])(?:{BULLET})"
    r"|(?:問|例|Q|No\.?)\s*\d{0,3}[.．:：)）\s]|\d{1,3}[、\s]|[>＞]"
)
_NUMBERING = regex.compile(rf"^(?:\s*+(?:{_NUMBER})){{0,3}}\s*+")
_MARK = regex.compile(
    rf"(?<=^|[\s。！？!?/／,;|、」)）]|{ARROW})"
    rf"(?:[*(（【\[〔<＜]*+(?P<sign>{_SIGN})[)）】\]〕>＞*]*+"
    r"|[(（【\[〔<＜](?P<label>[\w ]{1,16}+)[)）】\]〕>＞]"
    r"|\**+(?P<label>\w[\w ]{0,16}+)\**+(?=[:：)）]))"
    r"[\s:：.．)）*]*+"
)
_OUTER_ARROW = regex.compile(
    rf"[(（][^()（）]{{0,80}}+[)）](*SKIP)(*FAIL)|(?P<on>{ARROW}|↓)|(?P<back>←|⇐)"
)
_AROUND = regex.compile(r"^[\s,;|/／、]++|(?<![\s,;|/／、])[\s,;|/／、]++$")
_IN_QUOTES = regex.compile('「([^「」]*+)」。?|"([^"]*+)"')
_LONGEST_LINE = 4000
_BLOCK, _REACH = 200, 10
# Each line between two sentences counts against them, and a rival must be nearly as good.
_PER_LINE, _NEARLY_AS_WELL = 0.04, 0.2
_ANOTHER_CORRECTION = 0.35
_ENOUGH_PAIRS = 3


class _Item(NamedTuple):
    line: int
    kind: _Kind
    text: str
    is_marked: bool = True
    """False where only an arrow says what it is."""


def is_list(lines: Sequence[str]) -> bool:
    """Pairs taken for native text would teach the language model every error in them."""
    found = sum(
        could_correct(one_line(entry.source), one_line(entry.revisions[0].text))
        for entry in list_entries(enumerate(lines))
        if isinstance(entry, Submission) and entry.source != entry.revisions[0].text
    ) + sum(map(has_insertions, lines))
    return found >= _ENOUGH_PAIRS or 0 < len(lines) <= 8 * found


def list_entries(lines: Iterable[tuple[int, str]], sheet: str | None = None) -> Iterator[Entry]:
    section = None
    for block in _blocks(lines):
        basis: Basis = "marks" if all(item.is_marked for item in block) else "order"
        if section is None or (basis == "order" and section.basis == "marks"):
            yield (section := Section(basis, sheet=sheet))
        yield from _paired(block)


def _blocks(lines: Iterable[tuple[int, str]]) -> Iterator[list[_Item]]:
    """Runs of items that no pair reaches out of."""
    block: list[_Item] = []
    counts = dict.fromkeys(("source", "correction"), 0)
    for number, line in lines:
        items = list(_items(number, line)) if line.strip() else []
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


def _first_kind(block: Sequence[_Item]) -> _Kind:
    return next((item.kind for item in block if item.kind in ("source", "correction")), "other")


def _items(number: int, line: str) -> Iterator[_Item]:
    if len(line) > _LONGEST_LINE:
        yield _Item(number, "other", line)
        return
    text = _NUMBERING.sub("", line)
    marks = [(mark, kind) for mark in _MARK.finditer(text) if (kind := _kind(mark))]
    if marks and not _trimmed(text[marks[-1][0].end() :]) and _trimmed(text[: marks[0][0].start()]):
        starts = [0, *(mark.end() for mark, _ in marks)]
        for start, (mark, kind) in zip(starts, marks, strict=False):
            yield _Item(number, kind, _trimmed(_OUTER_ARROW.sub("", text[start : mark.start()])))
        return
    if not marks and has_insertions(text):
        yield from (_Item(number, "source", text), _Item(number, "correction", text))
        return
    if text.startswith("※"):
        yield _Item(number, "comment", text[1:].strip())
        return
    ends = [*(mark.start() for mark, _ in marks), len(text)]
    before = _trimmed(text[: ends[0]])
    if not marks or is_sentence(before) or _OUTER_ARROW.search(before):
        yield from _around_arrow(number, before, None, is_last=not marks)
    for (mark, kind), end in zip(marks, ends[1:], strict=True):
        yield from _around_arrow(number, text[mark.end() : end], kind, is_last=end == len(text))


def _around_arrow(number: int, text: str, kind: _Kind | None, *, is_last: bool) -> Iterator[_Item]:
    arrows = list(_OUTER_ARROW.finditer(text)) if kind != "comment" else []
    if len(arrows) != 1:
        if kind or _trimmed(text):
            yield _Item(number, kind or "other", _trimmed(text))
        return
    before, after = _trimmed(text[: arrows[0].start()]), _trimmed(text[arrows[0].end() :])
    is_back = bool(arrows[0]["back"])
    if before:
        yield _Item(number, kind or ("correction" if is_back else "source"), before, bool(kind))
    if after or is_last:
        onward: _Kind = "comment" if kind == "correction" else "correction"
        other: _Kind = "source" if is_back else onward
        yield _Item(number, other, after, bool(kind))


def _kind(mark: regex.Match[str]) -> _Kind | None:
    if sign := mark["sign"]:
        return "source" if sign[0] in CROSSES + "XxＸｘN誤" else "correction"
    role = role_of(mark["label"])
    # 学生： and 先生： are more often the speakers of a dialogue.
    return None if role in (None, "l1") or is_vague(mark["label"]) else role


def _trimmed(text: str) -> str:
    text = _AROUND.sub("", text)
    inside = _IN_QUOTES.fullmatch(text)
    return (inside[1] or inside[2] or "") if inside else text


def _paired(block: Sequence[_Item]) -> Iterator[Entry]:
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


def _links(items: Sequence[_Item]) -> dict[int, list[int]]:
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
