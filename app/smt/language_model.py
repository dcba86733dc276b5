"""KenLM language models, called natively."""

import mmap
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import kenlm

from app.errors import ModelError
from app.smt import _core
from app.smt.files import reading, replacing

_core.bind_kenlm(os.fsencode(kenlm.__file__))

# KenLM opens its messages with the place in its own source that threw.
_THROW_SITE = re.compile(r"\A.*? threw \w+(?: because `.*?')?\.\s*", re.DOTALL)
_LONGEST_REASON = 300
_QUANTISED_ARRAY_TRIE = 5


class LanguageModel:
    """An ARPA file, plain or gzipped, or a KenLM binary, which is mapped and so shared."""

    def __init__(self, path: Path) -> None:
        with _for_kenlm(path) as name:
            self.native = _core.LanguageModel(name)

    @property
    def order(self) -> int:
        return self.native.order

    def token_scores(self, tokens: Sequence[str]) -> list[float]:
        """The log10 probability of each token and then of `</s>`, starting from `<s>`."""
        return self.native.token_scores(tokens)

    def __contains__(self, token: str) -> bool:
        return self.native.index(token) != 0


def write_binary(arpa: Path, out: Path) -> None:
    """Convert an ARPA file to a trie quantised to 8 bits."""
    with replacing(out) as draft, _for_kenlm(arpa) as name:
        _core.write_binary(name, os.fsencode(draft), _QUANTISED_ARRAY_TRIE)
        if not draft.exists():
            raise ModelError(f"{arpa} is a binary model already, not an ARPA file")


@contextmanager
def _for_kenlm(path: Path) -> Iterator[bytes]:
    """A file name that KenLM can read, with its complaints turned into ModelError."""
    try:
        with ExitStack() as files:
            plain = path
            with reading(path) as stream:
                # KenLM's wheels are built without zlib.
                if path.suffix == ".gz":
                    plain = Path(files.enter_context(TemporaryDirectory()), path.stem)
                    with plain.open("wb") as out:
                        shutil.copyfileobj(stream, out)
            _check(plain)
            yield os.fsencode(plain)
    except RuntimeError as error:
        reason = " ".join(_THROW_SITE.sub("", str(error)).split())[:_LONGEST_REASON]
        reason = "".join(filter(str.isprintable, reason))
        raise ModelError(f"{path} is not a usable language model: {reason}") from error


def _check(path: Path) -> None:
    if not path.stat().st_size:
        raise RuntimeError("it is empty")
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        _core.check_binary(content)
