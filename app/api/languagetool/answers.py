"""The shapes of LanguageTool's answers. All offsets are in UTF-16 units."""

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel


class _Answer(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        json_schema_serialization_defaults_required=True,
    )


class Software(_Answer):
    name: str = "Tensaku"
    version: str
    build_date: str = ""
    api_version: int = 1
    premium: bool = False
    status: str = ""


class SoftwareInfo(_Answer):
    software: Software


class RuleInfo(_Answer):
    rule_id: str
    description: str
    category_id: str
    category_name: str
    loc_quality_issue_type: str


class ConfigInfo(SoftwareInfo):
    parameter: dict[str, int]
    rules: list[RuleInfo]


class ListedLanguage(_Answer):
    name: str
    code: str
    long_code: str


class DetectedLanguage(_Answer):
    name: str = "Japanese"
    code: str = "ja-JP"
    confidence: float = 1.0
    source: str = "fixed"


class CheckedLanguage(_Answer):
    name: str = "Japanese"
    code: str = "ja-JP"
    detected_language: DetectedLanguage = DetectedLanguage()


class Replacement(_Answer):
    value: str
    confidence: float | None = Field(default=None, exclude_if=lambda value: value is None)


class MatchContext(_Answer):
    text: str
    offset: int
    length: int


class MatchCategory(_Answer):
    id: str
    name: str


class MatchRule(_Answer):
    id: str
    description: str
    issue_type: str
    category: MatchCategory


class Match(_Answer):
    message: str
    short_message: str
    replacements: list[Replacement]
    offset: int
    length: int
    context: MatchContext
    sentence: str
    type: dict[str, str] = {"typeName": "Other"}
    rule: MatchRule
    ignore_for_incomplete_sentence: bool = False
    context_for_sure_match: int = 0


class SentenceLanguage(_Answer):
    language: str = "ja"
    rate: float = 1.0


class SentenceRange(_Answer):
    start: int = Field(serialization_alias="from")
    to: int
    detected_languages: list[SentenceLanguage] = [SentenceLanguage()]


class CheckResult(SoftwareInfo):
    warnings: dict[str, bool] = {"incompleteResults": False}
    language: CheckedLanguage = CheckedLanguage()
    matches: list[Match]
    sentence_ranges: list[tuple[int, int]]
    extended_sentence_ranges: list[SentenceRange]
