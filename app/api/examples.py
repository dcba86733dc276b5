"""The examples of the OpenAPI document. A test sends each, and compares the answers."""

from typing import Any

from fastapi.openapi.models import Example

_FAULTY = "学校を行きます。"
_SOUND = "公園を散歩します。"
_FAULTY_ANSWER = {
    "text": _FAULTY,
    "corrected": "学校に行きます。",
    "model": "starter-2",
    "edits": [
        {
            "start": 2,
            "end": 3,
            "utf16_start": 2,
            "utf16_end": 3,
            "original": "を",
            "replacement": "に",
            "type": "particle",
            "point": "ni-destination",
            "confidence": 0.907,
            "alternatives": ["へ"],
            "explanation": "行く takes に for its destination: 学校に行く.",
        }
    ],
    "hints": [],
}
_SOUND_ANSWER = {
    "text": _SOUND,
    "corrected": _SOUND,
    "model": "starter-2",
    "edits": [],
    "hints": [],
}


def _answer(example: object) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {"application/json": {"example": example}}}}


TEXTS = {
    "sentence": Example(summary="A sentence", value={"text": _FAULTY}),
    "options": Example(
        summary="A paragraph, with options",
        value={
            "text": "きのう、ポチと公園を行きました。\nとても楽しいでした。",
            "l1": "en",
            "min_confidence": 0.5,
            "ignore": ["ポチ"],
            "locale": "ja",
            "register": "polite",
            "effort": "thorough",
        },
    ),
    "exercise": Example(
        summary="An answer to an exercise",
        value={"text": "わたしは しんぶんが よみます", "expected": ["私は新聞を読みます。"]},
    ),
}
CORRECTION = _answer(_FAULTY_ANSWER)

BATCHES = {"sentences": Example(summary="Two sentences", value={"texts": [_FAULTY, _SOUND]})}
BATCH_RESULT = _answer({"results": [_FAULTY_ANSWER, _SOUND_ANSWER]})

FEEDBACK = {
    "accepted": Example(
        summary="The learner took an edit",
        value={
            "kind": "accepted",
            "text": _FAULTY,
            "edit": {"start": 2, "end": 3, "replacement": "に"},
        },
    ),
    "rejected": Example(
        summary="An edit was a false alarm",
        value={
            "kind": "rejected",
            "text": _SOUND,
            "edit": {"start": 2, "end": 3, "replacement": "に"},
        },
    ),
    "corrected": Example(
        summary="A teacher's own correction",
        value={
            "kind": "corrected",
            "text": "毎朝、薬を食べます。",
            "corrected": "毎朝、薬を飲みます。",
            "comment": "Medicine takes 飲む, even when it is a pill.",
            "l1": "zh",
        },
    ),
}
