"""The same pairs as a file of each format."""

import io
import json
from collections.abc import Callable, Iterable, Sequence
from html import escape

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook

from app.text.changes import difference

Pairs = Sequence[tuple[str, str]]


def word_file(body: Iterable[str], comments: Sequence[str] = ()) -> bytes:
    """Of paragraphs and tables in WordprocessingML. Comments have the ids 0, 1 and so on."""
    document, stream = docx.Document(), io.BytesIO()
    for comment in comments:
        document.comments.add_comment(comment)
    for block in list(parse_xml(f"<w:body {nsdecls('w')}>{''.join(body)}</w:body>")):
        document.element.body.sectPr.addprevious(block)
    document.save(stream)
    return stream.getvalue()


def run(text: str, properties: str = "", tag: str = "t") -> str:
    content = f'<w:{tag} xml:space="preserve">{escape(text)}</w:{tag}>'
    return f"<w:r><w:rPr>{properties}</w:rPr>{content}</w:r>"


def tracked(change: str, runs: str = "") -> str:
    return f'<w:{change} w:id="1" w:author="T" w:date="2026-04-01T00:00:00Z">{runs}</w:{change}>'


def tracked_runs(source: str, target: str) -> str:
    start, end, new = difference(source, target)
    deleted = tracked("del", run(source[start:end], tag="delText"))
    return run(source[:start]) + deleted + tracked("ins", run(new)) + run(source[end:])


def _workbook(pairs: Pairs) -> bytes:
    workbook, stream = Workbook(write_only=True), io.BytesIO()
    sheet = workbook.create_sheet()
    for row in [("原文", "訂正"), *pairs]:
        sheet.append(row)
    workbook.save(stream)
    return stream.getvalue()


def _m2(source: str, target: str) -> str:
    start, end, new = difference(source, target)
    return (
        f"S {' '.join(source)}\nA {start} {end}|||R|||{' '.join(new)}|||REQUIRED|||-NONE-|||0\n\n"
    )


def _essays(pairs: Pairs) -> bytes:
    """Of twenty sentences each."""
    essays = (zip(*pairs[at : at + 20], strict=True) for at in range(0, len(pairs), 20))
    return _lines("{}\t{}\n")([("".join(before), "".join(after)) for before, after in essays])


def _lines(row: str, top: str = "") -> Callable[[Pairs], bytes]:
    return lambda pairs: (top + "".join(row.format(*pair) for pair in pairs)).encode()


WRITERS: dict[str, Callable[[Pairs], bytes]] = {
    "tsv": _lines("{}\t{}\n"),
    "csv with names": _lines('リン,"{}",田中,"{}"\n', "学生,提出,先生,返却\n"),
    "essays in cells": _essays,
    "xlsx": _workbook,
    "docx": lambda pairs: word_file(f"<w:p>{tracked_runs(*pair)}</w:p>" for pair in pairs),
    "markdown": _lines("| {} | {} |\n", "| 原文 | 訂正 |\n|---|---|\n"),
    "anki": _lines("<b>{}</b>\t{}<br>\tn5\n", "#separator:tab\n#html:true\n#tags column:3\n"),
    "arrows": _lines("{} → {}\n"),
    "× and ○": _lines("× {}\n○ {}\n"),
    "json": lambda pairs: json.dumps([{"source": a, "target": b} for a, b in pairs]).encode(),
    "m2": lambda pairs: "".join(_m2(*pair) for pair in pairs).encode(),
}
