"""The part `answers`: what teachers made of whole sentences.

A sentence is kept only as its fingerprint, beside the stretch that the teacher changed. The
files are mapped, so a million answers cost a process nothing.
"""

import json
from array import array
from collections.abc import Container, Iterable, Iterator
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.errors import ModelError
from app.model.fingerprints import fingerprint
from app.model.parts import PART_FORMATS, path_of, read_json
from app.text.changes import Change, difference

ANSWERS_FOLDER = Path(PART_FORMATS["answers"].file).parts[0]

_KEYS, _ROWS, _TEXT = "keys.npy", "rows.npy", "replacements.npy"
_FIELDS = 5  # provenance, start, end, and where the replacement starts and ends in the text


class Authority(IntEnum):
    """Only the highest that a sentence has counts."""

    INHERITED = 0
    IMPLIED = 1
    """It is a teacher's correction of another sentence, or native text."""
    STATED = 2


class Tally(NamedTuple):
    """In sentences."""

    remembered: int
    disputed: int


class Answers:
    def __init__(self, path: Path) -> None:
        """`path` is the list of provenances, and the arrays lie beside it."""
        self._provenances = read_json(path, list[str])
        try:
            self._keys, self._rows, self._text = (
                np.asarray(np.load(path.with_name(name), mmap_mode="r"))
                for name in (_KEYS, _ROWS, _TEXT)
            )
        except (OSError, ValueError, EOFError) as error:
            raise ModelError(f"the model's answers cannot be read: {error}") from error
        if self._rows.shape != (len(self._keys), _FIELDS):
            raise ModelError("the model's answers are damaged: their files differ in length")

    def to(self, sentence: str, withdrawn: Container[str]) -> str | None:
        key = np.uint64(fingerprint(sentence))
        first, stop = (self._keys.searchsorted(key, side) for side in ("left", "right"))
        for number in range(first, stop):
            provenance, change = self._row(number)
            if not _is_withdrawn(int(key), provenance, change, withdrawn):
                return change.apply(sentence)
        return None

    def holds_any(self, withdrawn: Iterable[str]) -> bool:
        return not {each.partition(":")[0] for each in withdrawn}.isdisjoint(self._provenances)

    def __iter__(self) -> Iterator[tuple[int, str, Change]]:
        return ((int(key), *self._row(number)) for number, key in enumerate(self._keys))

    def _row(self, number: int) -> tuple[str, Change]:
        provenance, start, end, left, right = self._rows[number].tolist()
        replacement = self._text[left:right].tobytes().decode()
        return self._provenances[provenance], Change(start, end, replacement)


class AnswerBook:
    """Gathers answers, and writes those on which the teachers agree."""

    def __init__(self) -> None:
        self._provenances: dict[str, int] = {}
        self._keys, self._verdicts = array("Q"), array("Q")
        self._authorities, self._rows = array("B"), array("I")
        self._text = bytearray()

    def add(self, sentence: str, answer: str, provenance: str, authority: Authority) -> None:
        self._add(fingerprint(sentence), provenance, _change(sentence, answer), authority)

    def inherit(self, answers: Answers, withdrawn: Container[str]) -> None:
        for key, provenance, change in answers:
            if not _is_withdrawn(key, provenance, change, withdrawn):
                self._add(key, provenance, change, Authority.INHERITED)

    def write(self, model_folder: Path) -> Tally:
        keys, verdicts = np.array(self._keys, "<u8"), np.array(self._verdicts, "<u8")
        authorities = np.array(self._authorities, np.int8)
        rows = np.array(self._rows, "<u4").reshape(-1, _FIELDS)
        order = np.lexsort((rows[:, 0], -authorities, keys))
        leaders = order[keys[order].searchsorted(keys[order])]
        counts = authorities[order] == authorities[leaders]
        disputed = np.unique(keys[order[counts & (verdicts[order] != verdicts[leaders])]])
        kept = order[counts & ~np.isin(keys[order], disputed)]
        kept = kept[_is_new(keys[kept]) | _is_new(rows[kept, 0])]

        path = path_of("answers", model_folder)
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(list(self._provenances)), encoding="utf-8")
        text = np.frombuffer(self._text, np.uint8)
        for name, values in ((_KEYS, keys[kept]), (_ROWS, rows[kept]), (_TEXT, text)):
            np.save(path.with_name(name), values)
        return Tally(int(_is_new(keys[kept]).sum()), len(disputed))

    def _add(self, key: int, provenance: str, change: Change, authority: Authority) -> None:
        number, left = (
            self._provenances.setdefault(provenance, len(self._provenances)),
            len(self._text),
        )
        self._text += change.replacement.encode()
        self._keys.append(key)
        self._verdicts.append(fingerprint(*map(str, change)) if any(change) else 0)
        self._authorities.append(authority)
        self._rows.extend((number, change.start, change.end, left, len(self._text)))


def mark_of(provenance: str, sentence: str, answer: str) -> str:
    """Names one answer of a corpus among what is withdrawn, and gives none of its text away."""
    return _mark(fingerprint(sentence), provenance, _change(sentence, answer))


def _mark(key: int, provenance: str, change: Change) -> str:
    return f"{provenance}:{fingerprint(str(key), *map(str, change)):x}"


def _is_withdrawn(key: int, provenance: str, change: Change, withdrawn: Container[str]) -> bool:
    return provenance in withdrawn or _mark(key, provenance, change) in withdrawn


def _change(sentence: str, answer: str) -> Change:
    return difference(sentence, answer) if answer != sentence else Change(0, 0, "")


def _is_new(values: NDArray[np.unsignedinteger]) -> NDArray[np.bool_]:
    """Whether each differs from the one before."""
    is_new = np.ones(len(values), bool)
    is_new[1:] = values[1:] != values[:-1]
    return is_new
