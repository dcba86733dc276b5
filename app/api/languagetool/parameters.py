"""The parameters of `/v2/check`."""

import re
from typing import get_args
from urllib.parse import unquote_to_bytes

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel
from pydantic.json_schema import SkipJsonSchema

from app.api.languagetool.document import Document, Part, parse_data
from app.api.languagetool.modes import Mode
from app.api.languagetool.rules import Rule
from app.errors import InputError
from app.pacing import paced

_MOST_FIELDS = 100
_PIECE = re.compile(b".{1,4096}[^%]*", re.DOTALL)
_JAPANESE = re.compile("^((ja|JA)([-_](JP|jp))?|auto)$")
_RENAMED = {
    "enabled": "enabledRules",
    "disabled": "disabledRules",
    "preferredvariants": "preferredVariants",
    "autodetect": "language=auto",
}


def read_form(encoded: bytes) -> dict[str, str]:
    """Unlike Starlette's parser, this keeps Japanese that `curl -d` sends without escapes."""
    fields = encoded.split(b"&", _MOST_FIELDS)
    if len(fields) > _MOST_FIELDS:
        raise InputError(f"There are more than {_MOST_FIELDS} parameters.")
    pairs = (field.partition(b"=") for field in fields if field)
    try:
        return {_unescaped(name): _unescaped(value) for name, _, value in pairs}
    except UnicodeDecodeError as error:
        raise InputError("The parameters are not UTF-8.") from error


def _unescaped(escaped: bytes) -> str:
    """In pieces, so that megabytes of escapes do not hold other requests up."""
    pieces = _PIECE.findall(escaped.replace(b"+", b" "))
    return b"".join(map(unquote_to_bytes, paced(pieces))).decode()


def _check_language(language: str | None) -> None:
    if language is None:
        raise InputError("Missing 'language' parameter. Send a form, not JSON, with language=ja.")
    if not _JAPANESE.fullmatch(language):
        raise InputError("This server checks only Japanese: set the language to ja-JP or auto.")


def _mode(given: str) -> str:
    if given in {"", "batch"}:  # LanguageTool too takes `batch` for `all`.
        return "all"
    if given not in get_args(Mode):
        raise InputError(f"'mode' must be one of {', '.join(get_args(Mode))}.")
    return given


class Parameters(BaseModel):
    """LanguageTool's other parameters are accepted, and have no effect."""

    model_config = ConfigDict(alias_generator=to_camel)

    language: str = Field(pattern=_JAPANESE.pattern, examples=["ja-JP"])
    text: str | SkipJsonSchema[None] = Field(
        default=None, description="Send this or `data`.", examples=["学校を行きます。"]
    )
    data: str = Field(default="", description="JSON with `text` or `annotation`.")
    mother_tongue: str = Field(default="", description="The writer's first language.")
    enabled_rules: str = ""
    disabled_rules: str = ""
    enabled_categories: str = ""
    disabled_categories: str = ""
    enabled_only: str = ""
    mode: Mode = Field(
        default="all",
        description="`textLevelOnly` gives the hints that a sentence strays from the text's "
        "register, and `allButTextLevelOnly` all other matches.",
    )
    api_key: str = Field(default="", description="A client key, in place of the header.")

    @property
    def only_enabled(self) -> bool:
        return self.enabled_only in {"true", "yes"}

    def document(self) -> Document:
        if (self.text is not None) == bool(self.data):
            raise InputError("Send either 'text' or 'data'.")
        return Document(parse_data(self.data) if self.data else [Part(text=self.text)])

    def wants(self, rule: Rule) -> bool:
        if rule.id in _ids(self.disabled_rules):
            return False
        if rule.id in _ids(self.enabled_rules):
            return True
        if self.only_enabled:
            return rule.category.id in _ids(self.enabled_categories)
        return rule.category.id not in _ids(self.disabled_categories)


def parse_parameters(form: dict[str, str]) -> Parameters:
    _check_language(form.get("language"))
    for old, new in _RENAMED.items():
        if old in form:
            raise InputError(f"The parameter '{old}' is now '{new}'.")
    may_prefer = form["language"] == "auto" or form.get("multilingual", "false") != "false"
    if "preferredVariants" in form and not may_prefer:
        raise InputError("'preferredVariants' needs 'language=auto'.")
    parameters = Parameters.model_validate(form | {"mode": _mode(form.get("mode", ""))})
    if parameters.only_enabled:
        if parameters.disabled_rules or parameters.disabled_categories:
            raise InputError("With 'enabledOnly', no rule or category can be disabled.")
        if not (parameters.enabled_rules or parameters.enabled_categories):
            raise InputError("'enabledOnly' needs 'enabledRules' or 'enabledCategories'.")
    return parameters


def _ids(listed: str) -> list[str]:
    return listed.replace(",", " ").split()
