from collections.abc import Sequence
from mmap import mmap
from typing import TypeAlias

_Translation: TypeAlias = tuple[list[str], float, list[float], list[tuple[int, int, int]]]
_Evidence: TypeAlias = tuple[int, int, tuple[float, ...], float, float]
_Edit: TypeAlias = tuple[int, int, tuple[str, ...], float, tuple[float, ...], _Evidence, _Evidence]

TABLE_FORMAT: int

def bind_kenlm(library_path: bytes, /) -> None: ...
def write_binary(arpa_path: bytes, output_path: bytes, kenlm_type: int, /) -> None: ...
def check_binary(file: mmap, /) -> None: ...

class LanguageModel:
    def __init__(self, path: bytes, /) -> None: ...
    @property
    def order(self) -> int: ...
    def index(self, token: str, /) -> int: ...
    def token_scores(self, tokens: Sequence[str], /) -> list[float]: ...

class TableBuilder:
    def __init__(self, scores: int, with_reordering: bool, /) -> None: ...
    def add_reordering(self, lines: str, first_line_number: int, /) -> None: ...
    def add_phrases(self, lines: str, first_line_number: int, /) -> None: ...
    def image(self) -> bytes: ...

class Model:
    def __init__(self, table_image: memoryview, lms: Sequence[LanguageModel], /) -> None: ...

class Layout:
    def __init__(
        self,
        unknown: int,
        words: int,
        phrases: int,
        distortion: int,
        table: int,
        reordering: int,
        lms: Sequence[int],
    ) -> None: ...

class Settings:
    def __init__(
        self,
        distortion_limit: int,
        table_limit: int,
        stack_size: int,
        longest_phrase: int,
        beam_threshold: float,
    ) -> None: ...

class Scorer:
    def __init__(self, model: Model, weights: Sequence[float], layout: Layout, /) -> None: ...
    def n_best(
        self, tokens: Sequence[str], settings: Settings, count: int, distinct: bool, /
    ) -> list[_Translation]: ...
    def single_edits(
        self, tokens: Sequence[str], settings: Settings, limit: int, margin: float, /
    ) -> list[_Edit]: ...
