"""The routes under `/v2`."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response, Security
from fastapi.responses import PlainTextResponse

from app.api.auth import admit_client
from app.api.bodies import BoundedRequest
from app.api.correction import correct_texts
from app.api.dependencies import ServiceDependency, service_of
from app.api.languagetool import answers
from app.api.languagetool.document import Document
from app.api.languagetool.matches import check_result
from app.api.languagetool.modes import correction_in, strays_in
from app.api.languagetool.parameters import Parameters, parse_parameters, read_form
from app.api.languagetool.rules import rule_for
from app.api.leaving import unless_caller_leaves
from app.api.problems import describe
from app.api.routing import CLIENT_KEY
from app.api.schemas import MAX_TEXT_CHARACTERS, Options
from app.correction.edits import Correction
from app.grammar.reason import texts
from app.store.errors import UnavailableError
from app.text.languages import normalise_language

_Result = TypeVar("_Result")

# A form of this many bytes is about as much work as a character of text.
_BYTES_A_CHARACTER = 64
_THEIR_STATUS = {401: 403, 422: 400}
# language_tool_python refuses a mother tongue that /v2/languages does not list.
_COMMON_FIRST_LANGUAGES = {
    "ar": "Arabic",
    "de": "German",
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "hi": "Hindi",
    "id": "Indonesian",
    "it": "Italian",
    "ko": "Korean",
    "my": "Burmese",
    "ne": "Nepali",
    "pt": "Portuguese",
    "ru": "Russian",
    "th": "Thai",
    "tl": "Tagalog",
    "vi": "Vietnamese",
    "zh": "Chinese",
}

router = APIRouter(prefix="/v2", tags=["LanguageTool"])


def owns_path(path: str) -> bool:
    """Whether errors there are LanguageTool's, even if there is no such route."""
    return path.startswith(f"{router.prefix}/")


def error_response(error: Exception) -> Response:
    problem, headers = describe(error)
    status = _THEIR_STATUS.get(problem.status, problem.status)
    return PlainTextResponse(f"Error: {problem.detail}", status, headers)


def _errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    content = {"text/plain": {"schema": {"type": "string", "pattern": "^Error: "}}}
    return {status: {"description": "An error.", "content": content} for status in statuses}


# The parameters are read by hand, so they are described by hand.
_FORM = Parameters.model_json_schema()
_AS_BODY = {"required": True, "content": {"application/x-www-form-urlencoded": {"schema": _FORM}}}
_AS_QUERY = [
    {"name": name, "in": "query", "required": name in _FORM["required"], "schema": schema}
    for name, schema in _FORM["properties"].items()
]
_CHECK: dict[str, Any] = {
    "dependencies": [Security(CLIENT_KEY)],
    "responses": _errors(400, 403, 413, 429, 503),
}


@router.get("/check", name="check_query", openapi_extra={"parameters": _AS_QUERY}, **_CHECK)
@router.post("/check", openapi_extra={"requestBody": _AS_BODY}, **_CHECK)
async def check(request: Request) -> answers.CheckResult:
    """Checks plain `text`, or `data` with markup. Offsets count UTF-16 units, markup included."""
    service = await service_of(request)
    body = await BoundedRequest(request, service.settings.max_body_bytes).body()
    encoded = request.scope["query_string"] + b"&" + body
    size = len(encoded) // _BYTES_A_CHARACTER

    async def in_turn(work: Callable[[], _Result], characters: int) -> _Result:
        return await unless_caller_leaves(request, service.scheduler.call(work, characters))

    form = await in_turn(partial(read_form, encoded), size)
    await admit_client(request, form.get("apiKey", ""))
    parameters = parse_parameters(form)
    document = await in_turn(parameters.document, size)
    text, size = document.plain, max(size, len(document.plain))
    l1 = normalise_language(parameters.mother_tongue)

    async def correct() -> Correction:
        [correction] = await correct_texts(request, [text], Options(l1=l1, locale=l1))
        return correction

    find_strays = partial(in_turn, partial(strays_in, text), size)
    correction = await correction_in(parameters.mode, text, correct, find_strays)
    return await in_turn(
        partial(_result, parameters, document, correction, _software(request)), size
    )


def _result(
    parameters: Parameters, document: Document, correction: Correction, software: answers.Software
) -> answers.CheckResult:
    types = {each.type for each in correction.edits} | {each.type for each in correction.hints}
    wanted = {each for each in types if parameters.wants(rule_for(each))}
    edits = [edit for edit in correction.edits if edit.type in wanted]
    hints = [hint for hint in correction.hints if hint.type in wanted]
    result = check_result(document, edits, hints, software)
    if parameters.mode == "textLevelOnly":
        result.matches = [match for match in result.matches if not match.replacements]
    return result


@router.get("/languages")
async def languages(service: ServiceDependency) -> list[answers.ListedLanguage]:
    """Japanese, which alone is checked, and then values for `motherTongue`."""
    first_languages = {l1: l1 for l1 in service.models.names() if l1} | _COMMON_FIRST_LANGUAGES
    return [answers.ListedLanguage(name="Japanese", code="ja", long_code="ja-JP")] + [
        answers.ListedLanguage(name=f"{name} (as mother tongue only)", code=code, long_code=code)
        for code, name in sorted(first_languages.items())
        if code != "ja"
    ]


@router.get("/healthcheck", response_class=PlainTextResponse, responses=_errors(503))
async def healthcheck(service: ServiceDependency) -> str:
    """`OK`, unless the queue is full."""
    if service.scheduler.is_full:
        raise UnavailableError("The queue is full.")
    return "OK"


@router.get("/maxtextlength", response_class=PlainTextResponse)
async def max_text_length() -> str:
    """The most characters in a text, markup apart."""
    return str(MAX_TEXT_CHARACTERS)


@router.get("/info")
async def info(request: Request) -> answers.SoftwareInfo:
    return answers.SoftwareInfo(software=_software(request))


@router.get("/configinfo")
async def config_info(request: Request) -> answers.ConfigInfo:
    """The rules and categories that `/v2/check` can turn on and off."""
    return answers.ConfigInfo(
        software=_software(request),
        parameter={"maxTextLength": MAX_TEXT_CHARACTERS},
        rules=[
            answers.RuleInfo(
                rule_id=rule.id,
                description=rule.description,
                category_id=rule.category.id,
                category_name=rule.category.name,
                loc_quality_issue_type=rule.category.issue_type,
            )
            for rule in map(rule_for, texts("en")["types"])
        ],
    )


def _software(request: Request) -> answers.Software:
    return answers.Software(version=request.app.version)
