"""The spellings that UniDic lists, for the paper's W+Dic model."""

import csv
import struct
from pathlib import Path

import unidic_lite

from app.text.escaping import escape
from app.text.folding import fold_text

# MeCab's sys.dic: this header, the trie, the tokens, then every entry's features ended by NUL.
_HEADER = struct.Struct("<24xII40x")
_SPELLING = 8


def dictionary_words() -> list[str]:
    """As folded, escaped tokens."""
    with (Path(unidic_lite.DICDIR) / "sys.dic").open("rb") as file:
        file.seek(_HEADER.size + sum(_HEADER.unpack(file.read(_HEADER.size))))
        entries = file.read().split(b"\0")[:-1]
    spellings = {features[_SPELLING] for features in csv.reader(map(bytes.decode, entries))}
    return sorted({escape(fold_text(spelling)) for spelling in spellings} - {""})
