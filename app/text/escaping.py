"""Moses' escapes, which also keep `<s>`, `</s>` and `<unk>` away from KenLM."""

# `&` comes last, because it is unescaped last.
ESCAPES = {
    "|": "&#124;",
    "<": "&lt;",
    ">": "&gt;",
    "'": "&apos;",
    '"': "&quot;",
    "[": "&#91;",
    "]": "&#93;",
    "&": "&amp;",
}
_ESCAPE_TABLE = str.maketrans(ESCAPES)


def escape(token: str) -> str:
    return token.translate(_ESCAPE_TABLE)


def unescape(token: str) -> str:
    if "&" in token:
        for character, escaped in ESCAPES.items():
            token = token.replace(escaped, character)
    return token
