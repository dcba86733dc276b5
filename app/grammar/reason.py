"""Why an edit is made, in a form that each locale can put into words."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from app.grammar.points import point_of
from app.text.languages import normalise_language

Locale = Literal["en", "ja", "zh", "ko", "vi"]

_TEXTS = Path(__file__).parent / "texts"
_LOCALES: dict[str | None, Locale] = {locale: locale for locale in get_args(Locale)}
# These say what to write, or name its form, but not why. So do all under [any] and [hint].
_WITHOUT_REASON = frozenset(
    [
        *("particle.missing_after", "particle.needless_after"),
        *("verb_form.te_needed", "verb_form.conditional_needed", "verb_form.volitional_needed"),
        *("verb_form.rareru", "verb_form.negative_needed", "verb_form.te_is", "verb_form.past_is"),
        *("tense.past", "tense.non_past", "politeness.plain", "spelling.word"),
    ]
)
# The values that tell one point from another under the same text, the most telling first.
_TELLING_VALUES = ("ending", "phrase", "right", "new")


def locale_for(tag: str) -> Locale:
    """Only the tag's language counts, and one that has no texts gets English."""
    language = tag.replace("_", "-").partition("-")[0]
    return _LOCALES.get(normalise_language(language), "en")


@cache
def texts(locale: Locale) -> Mapping[str, Mapping[str, str]]:
    """The table `types` names the types of edit, and the others hold their explanations."""
    return tomllib.loads((_TEXTS / f"{locale}.toml").read_text("utf-8"))


@cache
def point_texts(locale: Locale) -> Mapping[str, Mapping[str, str]]:
    """The `name` and the `explanation` of each grammar point."""
    return tomllib.loads((_TEXTS / "points" / f"{locale}.toml").read_text("utf-8"))


class Reason:
    """`key` is `type.name`, a text of the locale files. A value is a word or a text by locale."""

    def __init__(self, key: str, **values: str | Mapping[str, str]) -> None:
        self.key = key
        self.type, _, self.name = key.partition(".")
        self._values = values
        swap = f"{values.get('old')}>{values.get('new')}"
        telling = (swap, *(values.get(name) for name in _TELLING_VALUES))
        self.point = point_of(key, [value for value in telling if isinstance(value, str)])
        """The id of the grammar point, if one applies."""

    @property
    def is_given(self) -> bool:
        """Whether the text says why, and not only what to write or where to look."""
        is_own = self.type not in ("any", "hint") and self.name in texts("en").get(self.type, {})
        return is_own and self.key not in _WITHOUT_REASON

    def text(self, locale: Locale) -> str:
        tables = texts(locale)
        template = tables.get(self.type, {}).get(self.name) or tables["any"][self.name]
        return template.format_map(
            {
                name: value if isinstance(value, str) else value[locale]
                for name, value in self._values.items()
            }
        )
