"""Tokenised text, as Moses reads it."""


def split_tokens(line: str) -> list[str]:
    """Split on ASCII spaces and tabs only: to Moses, U+3000 is a token like any other."""
    return [token for token in line.rstrip("\r\n").replace("\t", " ").split(" ") if token]
