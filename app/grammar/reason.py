"""Why an edit is made, in a form that each locale can put into words."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

Locale = Literal["en", "ja"]


@cache
def texts(locale: Locale) -> Mapping[str, Mapping[str, str]]:
    """The table `types` names the types of edit, and the others hold their explanations."""
    return tomllib.loads((Path(__file__).parent / "texts" / f"{locale}.toml").read_text("utf-8"))


class Reason:
    """`key` is `type.name`, a text of the locale files. A value is a word or a text by locale."""

    def __init__(self, key: str, **values: str | Mapping[str, str]) -> None:
        self.type, _, self.name = key.partition(".")
        self._values = values

    def text(self, locale: Locale) -> str:
        tables = texts(locale)
        template = tables.get(self.type, {}).get(self.name) or tables["any"][self.name]
        return template.format_map(
            {
                name: value if isinstance(value, str) else value[locale]
                for name, value in self._values.items()
            }
        )
