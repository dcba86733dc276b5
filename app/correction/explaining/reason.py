"""Why an edit is made, in a form that each locale can put into words."""

from collections.abc import Mapping

from app.correction.edits import Locale
from app.correction.explaining.knowledge import texts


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
