"""First languages, by whatever name or tag they are given."""

import re
import unicodedata
from functools import lru_cache

import langcodes

_LONGEST_NAME = 64
_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*")
_NO_LANGUAGE = {"und", "mul", "mis", "zxx"}
# What classrooms write, and the Unicode CLDR does not have.
_ALIASES = {"北京語": "zh", "華語": "zh", "中国語(簡体字)": "zh", "中国語(繁体字)": "zh"}


def normalise_language(name: str) -> str | None:
    """The language's ISO 639 code, without script or region; None if it is blank or unknown."""
    return _code(name) if len(name) <= _LONGEST_NAME else None


@lru_cache(maxsize=1024)
def _code(name: str) -> str | None:
    name = unicodedata.normalize("NFKC", name).strip().rstrip(".。")
    if not name or not name.isprintable():
        return None
    name = _ALIASES.get(name, name)
    try:
        is_tag = _TAG.fullmatch(name) and langcodes.tag_is_valid(name)
        tag = name if is_tag else langcodes.find(name)
        code = langcodes.standardize_tag(tag, macro=True).partition("-")[0]
    except (LookupError, ValueError):
        return None
    return None if code in _NO_LANGUAGE else code
