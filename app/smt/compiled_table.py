"""The phrase table in the flat form that the decoder reads, compiled once and then mapped."""

import hashlib
import logging
import mmap
import sys
import zlib
from collections.abc import Callable
from pathlib import Path

from app.errors import ModelError
from app.smt import _core
from app.smt.config import MosesConfig
from app.smt.files import reading, reading_text, replacing

logger = logging.getLogger(__name__)

_BLOCK_CHARACTERS = 1 << 20
_LONGEST_LINE = 1 << 20
_CHECKSUM_BYTES = 4


def table_image(config: MosesConfig, cache_dir: Path | None) -> memoryview:
    """With a cache folder, the image is a mapped file that all processes share."""
    if cache_dir is None:
        return memoryview(_compile(config))
    path = cache_dir / f"phrase-table-{_content_key(config)}.bin"
    if cached := _map(path):
        return cached
    image = _compile(config)
    try:
        cache_dir.mkdir(mode=0o700, parents=True, exist_ok=True)  # phrases are learners' text
        with replacing(path) as draft, draft.open("wb") as out:
            out.writelines([_checksum(image), image])
    except OSError as error:
        logger.warning("The compiled phrase table cannot be cached: %s", error)
    return _map(path) or memoryview(image)


def _compile(config: MosesConfig) -> bytes:
    builder = _core.TableBuilder(config.table_scores, config.reordering_table is not None)
    if config.reordering_table:
        _feed(config.reordering_table, builder.add_reordering)
    _feed(config.phrase_table, builder.add_phrases)
    return builder.image()


def _feed(path: Path, add: Callable[[str, int], None]) -> None:
    number = 1
    with reading_text(path) as text:
        while block := text.read(_BLOCK_CHARACTERS):
            rest_of_line = text.readline(_LONGEST_LINE)
            if len(rest_of_line) == _LONGEST_LINE:
                raise ModelError(f"{path} has a line of over {_LONGEST_LINE:,} characters")
            block += rest_of_line
            try:
                add(block, number)
            except RuntimeError as error:
                raise ModelError(f"{path}: {error}") from error
            number += block.count("\n")


def _content_key(config: MosesConfig) -> str:
    key = hashlib.sha256(f"{_core.TABLE_FORMAT} {sys.byteorder} {config.table_scores}".encode())
    for path in filter(None, [config.phrase_table, config.reordering_table]):
        with reading(path, unzip=False) as stream:
            key.update(hashlib.file_digest(stream, "sha256").digest())
    return key.hexdigest()[:32]


def _map(path: Path) -> memoryview | None:
    """The cached image, unless it is missing or damaged."""
    try:
        with path.open("rb") as file:
            content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    except (OSError, ValueError):  # ValueError: an empty file cannot be mapped
        return None
    checksum, image = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    return image if checksum == _checksum(image) else None


def _checksum(image: bytes | memoryview) -> bytes:
    # Starting from 1, a file of zeros does not pass.
    return zlib.crc32(image, 1).to_bytes(_CHECKSUM_BYTES)
