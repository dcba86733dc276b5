"""The text of a Word file, with what was deleted, inserted and commented on."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Literal, NamedTuple

import docx
from docx.oxml.ns import qn

from app.corpus.files import InputFile, check_size
from app.corpus.readers.office import damage_reported, member_sizes

_KIND = "Word file"
_DELETED = {qn("w:del"), qn("w:moveFrom")}
_INSERTED = {qn("w:ins"), qn("w:moveTo")}
# Readings, properties, and the text boxes that a drawing holds twice.
_UNREAD = {qn(f"w:{name}") for name in ("rt", "pPr", "rPr", "drawing", "pict", "txbxContent")}
_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TEXTS = {qn("w:t"), qn("w:delText")}
_ANCHORS = {qn("w:commentRangeStart"), qn("w:commentReference")}
_FIELD_CODES = {qn("w:instrText"), qn("w:delInstrText")}
# Word also writes ruby as a field: EQ \o\ad(\s\up 9(かんじ),漢字).
_RUBY_FIELD = re.compile(r"\),([^()]*)\)\s*$")
_BLACK = re.compile("auto|([0-5].){3}", re.IGNORECASE)
_OFF = ("0", "false", "off")


class Run(NamedTuple):
    text: str
    is_deleted: bool = False
    is_inserted: bool = False
    pen: Literal["struck", "coloured", ""] = ""
    comment: str = ""


class Paragraph(NamedTuple):
    """Its last run is its mark, which may be deleted or inserted too."""

    number: int
    runs: list[Run]


Cell = list[Paragraph]


class Grid(NamedTuple):
    rows: list[list[Cell | None]]
    """None is a cell that is merged with the one above."""

    def paragraphs(self) -> list[Paragraph]:
        return [each for row in self.rows for cell in row for each in cell or ()]


def paragraphs_in(blocks: Iterable[Paragraph | Grid]) -> list[Paragraph]:
    nested = (each.paragraphs() if isinstance(each, Grid) else [each] for each in blocks)
    return list(chain.from_iterable(nested))


def blocks_of(file: InputFile) -> list[Paragraph | Grid]:
    sizes = member_sizes(file, _KIND)
    xml = sum(size for name, size in sizes.items() if name.endswith(".xml"))
    check_size(file.name, xml, file.limits.document_bytes)
    with file.open() as stream, damage_reported(file, _KIND):
        document = docx.Document(stream)
        comments = {str(comment.comment_id): comment.text for comment in document.comments}
        return list(_Walk(comments).blocks(document.element.body))


class _Walk:
    def __init__(self, comments: dict[str, str]) -> None:
        self._comments = comments
        self._paragraphs = 0
        self._field = ""

    def blocks(self, parent: Any) -> Iterator[Paragraph | Grid]:
        for element in parent:
            if element.tag == qn("w:p"):
                self._paragraphs += 1
                mark = {each.tag for each in element.xpath("w:pPr/w:rPr/*")}
                end = Run("\n", bool(mark & _DELETED), bool(mark & _INSERTED))
                yield Paragraph(self._paragraphs, [*self._runs(element, Run("")), end])
            elif element.tag == qn("w:tbl"):
                yield Grid([list(self._cells(row)) for row in element.tr_lst])
            else:
                yield from self.blocks(element)

    def _cells(self, row: Any) -> Iterator[Cell | None]:
        for cell in row.tc_lst:
            paragraphs = paragraphs_in(self.blocks(cell))
            yield None if cell.vMerge == "continue" else paragraphs
            yield from ([] for _ in range(min(cell.grid_span, 64) - 1))

    def _runs(self, parent: Any, state: Run) -> Iterator[Run]:
        for element in parent:
            tag = element.tag
            if tag in _TEXTS or tag in _CHARACTERS:
                yield state._replace(text=_CHARACTERS.get(tag) or element.text or "")
            elif tag in _ANCHORS:
                yield state._replace(comment=self._comments.pop(element.get(qn("w:id")), ""))
            elif tag in _FIELD_CODES:
                self._field = (self._field + (element.text or ""))[:1000]
            elif tag == qn("w:fldChar"):
                code, self._field = self._field, ""
                if code.lstrip().startswith("EQ") and (ruby := _RUBY_FIELD.search(code)):
                    yield state._replace(text=ruby[1])
            elif tag not in _UNREAD:
                within = state._replace(
                    is_deleted=state.is_deleted or tag in _DELETED,
                    is_inserted=state.is_inserted or tag in _INSERTED,
                    pen=_pen(element.find(qn("w:rPr"))) or state.pen,
                )
                yield from self._runs(element, within)


def _pen(properties: Any) -> Literal["struck", "coloured", ""]:
    if properties is None:
        return ""
    values = {each.tag: each.get(qn("w:val"), "") for each in properties}
    if any(values.get(qn(name), "0") not in _OFF for name in ("w:strike", "w:dstrike")):
        return "struck"
    return "" if _BLACK.fullmatch(values.get(qn("w:color"), "auto")) else "coloured"
