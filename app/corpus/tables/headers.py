"""Columns by their headers, or by what the user calls them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from openpyxl.utils import column_index_from_string

from app.corpus.options import ReadOptions
from app.corpus.records import Basis, Role
from app.corpus.refusals import quoted
from app.corpus.tables.layout import ColumnError, Layout, ambiguous

# Each is matched against a whole header, without case, spaces, punctuation or a last number.
_ENGLISH_TEXT = "(sentence|text|version|form|writing|japanese)?s?"
_JAPANESE_TEXT = "(の?文章?|の?作文|した文|例|案|結果)?"
_ROLES: dict[Role, str] = {
    "source": "(source|src|original|orig|incorrect|incor|wrong|error|erroneous|mistake|faulty|bad"
    f"|before|input|learners?|students?|uncorrected){_ENGLISH_TEXT}|sentences?|text"
    "|(原文|元|もと|誤り?|誤用|誤答|間違い|まちがい|間違った|誤った|学習者|学生|生徒|入力"
    f"|(添削|訂正|修正|校正)前|非文){_JAPANESE_TEXT}|作文|文"
    "|(学習者|学生|生徒)の(答え|解答|回答)",
    "correction": "(target|tgt|trg|(teachers?|alternative|alt|other|second)?correct(ed|ion)?|corr"
    f"|right|good|after|output|teachers?|revised|revision|fix|fixed|reference|ref|alternative)"
    f"{_ENGLISH_TEXT}|(正|正解|正用|正答|正しい|模範解答|直し|なおし|直した|別解|先生|教師|出力"
    f"|(先生の)?(添削|訂正|修正|校正)(後|済み?)?){_JAPANESE_TEXT}",
    "l1": "(learners?|students?)?(l1|(first|native)lang(uage)?|mothertongue)|lang(uage)?|native"
    "|(学習者の)?(母語|母国語|第一言語|言語)",
    "comment": "(teachers?)?(comment|note|remark|explanation|feedback|memo)s?"
    "|(先生の)?(コメント|備考|メモ|説明|解説|注)",
}
_ROLE_PATTERNS = {role: re.compile(pattern) for role, pattern in _ROLES.items()}
# Beside a clearer header, these hold something else, such as a person's name or a model answer.
_VAGUE = re.compile(
    "learner|student|teacher|lang(uage)?|ref(erence)?|学習者|学生|生徒|先生|教師|言語|模範解答"
)
_LONGEST_HEADER = 80
_BETWEEN_NAMES = re.compile("[,、，・]")
_POSITION = re.compile(
    "(?:第|列|col(?:umn)?)?(?:([1-9][0-9]{0,4})|([a-z]|[a-i][a-z](?=列)))(?:列目?)?"
)

Columns = dict[Role, list[int]]


def _key(header: str) -> str:
    return "".join(unicodedata.normalize("NFKC", header[:_LONGEST_HEADER]).casefold().split())


@lru_cache(maxsize=1024)
def _role(key: str) -> Role | None:
    """A header may be bilingual or carry a note: 原文 (Original), Correction / 訂正."""
    for part in re.split(r"[(/\[【]", key):
        word = re.sub(r"[\W_]", "", part)
        for role, pattern in _ROLE_PATTERNS.items():
            if pattern.fullmatch(word) or pattern.fullmatch(word.rstrip("0123456789")):
                return role
    return None


def role_of(header: str) -> Role | None:
    return _role(_key(header)) if "。" not in header else None


def is_vague(header: str) -> bool:
    return _VAGUE.fullmatch(_key(header)) is not None


def is_header(cells: Sequence[str], options: ReadOptions) -> bool:
    """Whether the row has a name for both the source and the correction."""
    roles = set(map(role_of, cells))
    return all(
        role in roles
        or any(_by_name(name, cells) for name in [given, *_BETWEEN_NAMES.split(given)])
        for role, given in (
            ("source", options.source_column or ""),
            ("correction", options.correction_column or ""),
        )
    )


def given_columns(options: ReadOptions, cells: Sequence[str]) -> Columns:
    """The columns that the user named, by role."""
    given: dict[Role, str | None] = {
        "source": options.source_column,
        "correction": options.correction_column,
        "l1": options.l1_column,
        "comment": options.comment_column,
    }
    return {
        role: _by_name(names, cells)
        or [_column(name, cells, role) for name in _BETWEEN_NAMES.split(names)]
        for role, names in given.items()
        if names
    }


def named_columns(cells: Sequence[str], options: ReadOptions) -> Columns:
    """Those that the user named, and for the other roles those that their headers suggest."""
    columns = given_columns(options, cells)
    taken = {column for named in columns.values() for column in named}
    for role in _ROLES.keys() - columns.keys():
        found = [n for n, header in enumerate(cells) if n not in taken and role_of(header) == role]
        columns[role] = [n for n in found if not is_vague(cells[n])] or found
    return columns


def layout_from_roles(columns: Columns, cells: Sequence[str], basis: Basis) -> Layout:
    sources, corrections = columns["source"], columns["correction"]
    if len(sources) > 1:
        names = quoted(cells[column] for column in sources)
        raise ambiguous(f"each of {names} could be the learner's sentence", cells)
    if not sources or not corrections:
        missing = "the correction" if sources else "the learner's sentence"
        raise ambiguous(f"none is known to hold {missing}", cells)
    if sources[0] in corrections:
        raise ColumnError("columns", "source_column and correction_column name the same column")
    l1, comment = (next(iter(each), None) for each in (columns["l1"], columns["comment"]))
    return Layout(sources[0], tuple(corrections), len(cells), basis, l1, comment)


def _by_name(name: str, cells: Sequence[str]) -> list[int]:
    key = _key(name)
    return [column for column, header in enumerate(cells) if key and _key(header) == key]


def _column(name: str, cells: Sequence[str], role: Role) -> int:
    if named := _by_name(name, cells):
        return named[0]
    if position := _POSITION.fullmatch(_key(name)):
        number = int(position[1]) if position[1] else column_index_from_string(position[2])
        if number <= len(cells):
            return number - 1
    message = f"there is no column {quoted([name])}; the columns are {quoted(cells)}"
    raise ColumnError("no_column", message, f"{role}_column")
