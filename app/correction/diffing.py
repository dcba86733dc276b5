"""The changes between two folded sentences, each of which can be applied by itself."""

from itertools import accumulate

from rapidfuzz.distance import Indel

from app.japanese.morphology import Word, analyse
from app.text.changes import Change, difference

_LONGEST_BRIDGE = 3


def changes_between(source: str, target: str) -> list[Change]:
    """Aligns characters, then merges the differences within one word and its endings."""
    if source == target:
        return []
    whole = difference(source, target)
    blocks = [
        (op.src_start, op.src_end, op.dest_start, op.dest_end)
        for op in Indel.opcodes(source[whole.start : whole.end], whole.replacement)
        if op.tag != "equal"
    ]
    unit = _units(target) if len(blocks) > 1 else []
    merged: list[list[int]] = []
    for block in blocks:
        start, end, new_start, new_end = (whole.start + position for position in block)
        if merged and _belong_together(unit, merged[-1][3], new_start):
            merged[-1][1], merged[-1][3] = end, new_end
        else:
            merged.append([start, end, new_start, new_end])
    return [Change(start, end, target[left:right]) for start, end, left, right in merged]


def _belong_together(unit: list[int], first_end: int, second_start: int) -> bool:
    bridge = unit[max(first_end - 1, 0) : second_start]
    return first_end == second_start or (
        second_start - first_end <= _LONGEST_BRIDGE and len(set(bridge)) == 1
    )


def _units(sentence: str) -> list[int]:
    """For each character, the number of its word, where endings count with their stem."""
    words = analyse(sentence)
    numbers = accumulate(not _is_ending(word) for word in words)
    return [number for word, number in zip(words, numbers, strict=True) for _ in word.surface]


def _is_ending(word: Word) -> bool:
    return word.pos == "助動詞" or word.pos2 == "接続助詞" or word.lemma == "無い"
