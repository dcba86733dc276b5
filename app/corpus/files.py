"""A user's file, unpacked and decoded as it is read. Every command reads its text here."""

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

from app.corpus.options import Limits, codec_for
from app.corpus.refusals import RefusalError
from app.errors import InputError, LimitError
from app.text.script import count_hiragana

_ZIP = b"PK\x03\x04"

_HEAD_BYTES = 1 << 16
_BLOCK = 1 << 20
_DETECTED_BYTES = 32 << 20
_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]
_GARBLED = re.compile("[\ufffd｡-ﾟ]")
_NOT_TEXT = {
    _ZIP: "an Office file or an archive: save its text as TSV, CSV or plain text",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file: save it as plain xlsx or docx",
    b"%PDF-": "a PDF: save the sentences as TSV, CSV, xlsx or docx",
    b"{\\rtf": "in Rich Text Format: save it as docx",
    b"BZh91AY": "packed with bzip2: use gz or xz",
}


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

    @property
    def is_zip(self) -> bool:
        return self.head.startswith(_ZIP)

    @cached_property
    def encoding(self) -> str:
        for magic, what in _NOT_TEXT.items():
            if self.head.startswith(magic):
                raise RefusalError("unsupported", f"{self.name} is {what}")
        if self.head[257:262] == b"ustar":
            message = f"{self.name} is a tar archive: send its files one at a time"
            raise RefusalError("unsupported", message)
        if self._given_encoding:
            return codec_for(self._given_encoding)
        with self.open() as stream:
            start = stream.read(min(self.size, _DETECTED_BYTES)) + stream.readline(_BLOCK)
        match = charset_normalizer.from_bytes(start, cp_isolation=_ENCODINGS, threshold=inf).best()
        if match is None:
            raise RefusalError(
                "encoding",
                f"{self.name} is not valid UTF-8, UTF-16, CP932 or EUC-JP. If it is text, set "
                "encoding, and the lines that cannot be decoded will be reported",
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

    def lines(self, *, strict: bool = False) -> Generator[tuple[int, str], None, None]:
        """Numbered lines, without their ends. Unless `strict`, U+FFFD stands for broken bytes."""
        with self.open() as stream, self._decoded(stream, strict) as text:
            for number, line in _numbered_lines(text, self.name, self.limits):
                if number % 256 == 0:
                    self.fraction_read = stream.tell() / self.size
                yield number, line

    def blocks(self) -> Generator[str, None, None]:
        with self.open() as stream, self._decoded(stream, strict=False) as text:
            while block := text.read(_HEAD_BYTES):
                self.fraction_read = stream.tell() / self.size
                yield block

    def text(self) -> str:
        check_size(self.name, self.size, self.limits.document_bytes)
        return "".join(self.blocks()).removeprefix("\ufeff")

    @contextmanager
    def _decoded(self, stream: IO[bytes], strict: bool) -> Iterator[io.TextIOWrapper]:
        with _decoding(stream, self.name, self.encoding, strict) as text:
            head = self.head.decode(self.encoding, "replace") if self._given_encoding else ""
            # Bytes of one Japanese encoding are often valid in another, as nonsense.
            if len(_GARBLED.findall(head)) > 2 * count_hiragana(head) + 2:
                raise _wrong_encoding(self.name, self.encoding)
            yield text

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
            message = f"{self.name} is damaged or cut short: {error}"
            raise RefusalError("damaged", message) from error
        return size


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """Of a file or a pipe, where no line may be left out. A pipe is UTF-8 unless told otherwise."""
    if path.is_file():
        yield from (line for _, line in InputFile(path, encoding=encoding).lines(strict=True))
        return
    codec = codec_for(encoding or "utf-8")
    with path.open("rb") as stream, _decoding(stream, "the input", codec, strict=True) as text:
        yield from (line for _, line in _numbered_lines(text, "the input", Limits()))


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise LimitError(f"{name} is over the limit of {limit:,} bytes, unpacked: split it")


@contextmanager
def _decoding(stream: IO[bytes], name: str, codec: str, strict: bool) -> Iterator[io.TextIOWrapper]:
    try:
        with io.TextIOWrapper(stream, codec, "strict" if strict else "replace") as text:
            yield text
    except (UnicodeError, LookupError) as error:
        raise _wrong_encoding(name, codec) from error


def _wrong_encoding(name: str, codec: str) -> RefusalError:
    message = f"{name} cannot be read as {codec}: that is the wrong encoding, or bytes are broken"
    return RefusalError("encoding", f"{message}. Set encoding (--encoding) to the right one")


def _numbered_lines(text: io.TextIOWrapper, name: str, limits: Limits) -> Iterator[tuple[int, str]]:
    limit = limits.line_characters
    for number in count(1):
        if not (line := text.readline(limit + 1)):
            return
        line = line.removesuffix("\n")
        if len(line) > limit:
            raise LimitError(f"line {number} of {name} is over the limit of {limit:,} characters")
        # Not only on line 1: files joined end to end keep their byte order marks.
        yield number, line.removeprefix("\ufeff")
