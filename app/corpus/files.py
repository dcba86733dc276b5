"""A user's file, unpacked and decoded as it is read."""

import gzip
import io
import lzma
import re
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from math import inf
from pathlib import Path
from typing import IO, cast

import charset_normalizer

from app.corpus.options import Limits
from app.errors import InputError, LimitError

_HEAD_BYTES = 1 << 16
_BLOCK = 1 << 20
_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]
# In all of these encodings, a character starts at a low byte with an even offset.
_WHOLE_CHARACTERS = re.compile(rb"(?s)(?:..)+(?=[\x00-\x2f])|.*")


class InputFile:
    """Plain, gz or xz. Its size is checked first, so that a refusal comes before any work."""

    def __init__(
        self,
        path: Path,
        name: str | None = None,
        encoding: str | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.path = path
        self.name = name or path.name
        self.limits = limits or Limits()
        self.fraction_read = 0.0
        self._given_encoding = encoding
        self.size = self._unpacked_size()
        with self.open() as stream:
            self.head = stream.read(_HEAD_BYTES)

    @property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz").removesuffix(".xz")).suffix

    @cached_property
    def encoding(self) -> str:
        if self._given_encoding:
            return self._given_encoding
        sample = (
            self.head if len(self.head) == self.size else _WHOLE_CHARACTERS.findall(self.head)[0]
        )
        match = charset_normalizer.from_bytes(sample, cp_isolation=_ENCODINGS, threshold=inf).best()
        if match is None:
            raise InputError(
                f"{self.name} is not valid UTF-8, UTF-16, CP932 or EUC-JP. If it is text, set "
                "encoding, and the lines that cannot be decoded will be reported"
            )
        return match.encoding

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        with self.path.open("rb") as raw:
            magic = raw.peek(6)
            if magic.startswith((b"\x1f\x8b", b"\xfd7zXZ\x00")):
                with (gzip.open if magic.startswith(b"\x1f") else lzma.open)(raw) as unpacked:
                    yield cast(IO[bytes], unpacked)
            else:
                yield raw

    def lines(self) -> Generator[tuple[int, str], None, None]:
        """Numbered lines, without their ends."""
        limit = self.limits.line_characters
        with self.open() as stream, self._decoded(stream) as text:
            for number in count(1):
                if not (line := text.readline(limit + 1)):
                    return
                line = line.removesuffix("\n")
                if len(line) > limit:
                    raise LimitError(
                        f"line {number} of {self.name} is over the limit of {limit:,} characters"
                    )
                if number % 256 == 0:
                    self.fraction_read = stream.tell() / self.size
                # Not only on line 1: files joined end to end keep their byte order marks.
                yield number, line.removeprefix("\ufeff")

    def blocks(self) -> Generator[str, None, None]:
        with self.open() as stream, self._decoded(stream) as text:
            while block := text.read(_HEAD_BYTES):
                self.fraction_read = stream.tell() / self.size
                yield block

    @contextmanager
    def _decoded(self, stream: IO[bytes]) -> Iterator[io.TextIOWrapper]:
        try:
            with io.TextIOWrapper(stream, self.encoding, "replace") as text:
                yield text
        except (UnicodeError, LookupError) as error:
            raise InputError(f"{self.name} cannot be read as {self.encoding}: {error}") from error

    def _unpacked_size(self) -> int:
        if self.path.exists() and not self.path.is_file():
            raise InputError(f"{self.name} is not a regular file")
        size = 0
        try:
            with self.open() as stream:
                while block := stream.read(_BLOCK):
                    size += len(block)
                    check_size(self.name, size, self.limits.unpacked_bytes)
        except (gzip.BadGzipFile, zlib.error, lzma.LZMAError, EOFError) as error:
            raise InputError(f"{self.name} is damaged or cut short: {error}") from error
        return size


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise LimitError(f"{name} is over the limit of {limit:,} bytes, unpacked: split it")
