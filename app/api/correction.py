"""`/correct` and `/correct/batch`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import Body, Request

from app.api import examples, metrics, schemas
from app.api.dependencies import service_of
from app.api.leaving import unless_caller_leaves
from app.api.routing import client_router
from app.correction.corrector import Corrector
from app.correction.corrector import Request as CorrectionRequest
from app.correction.cost import expected_cost
from app.correction.edits import Correction
from app.grammar.reason import locale_for

router = client_router("Correction")


@router.post("/correct", response_model=schemas.CheckedCorrection, responses=examples.CORRECTION)
async def correct(
    request: Request,
    body: Annotated[schemas.CorrectRequest, Body(openapi_examples=examples.TEXTS)],
) -> Correction:
    """Corrects a text. Outside the edits not one character changes, and nothing is stored."""
    [correction] = await correct_texts(request, [body.text], body)
    return correction


@router.post("/correct/batch", response_model=schemas.BatchResult, responses=examples.BATCH_RESULT)
async def correct_batch(
    request: Request,
    body: Annotated[schemas.BatchRequest, Body(openapi_examples=examples.BATCHES)],
) -> dict[str, list[Correction]]:
    """Corrects many texts with the same options and the same model."""
    return {"results": await correct_texts(request, body.texts, body)}


@dataclass(frozen=True)
class _Work:
    """Equal for requests that the scheduler may correct together."""

    corrector: Corrector
    options: CorrectionRequest

    def __call__(self, texts: Sequence[str]) -> list[Correction]:
        return self.corrector.correct_many(texts, **self.options)


async def correct_texts(
    request: Request,
    texts: Sequence[str],
    options: schemas.Options,
    on_trial: Corrector | None = None,
) -> list[Correction]:
    service = await service_of(request)
    asked = CorrectionRequest(
        min_confidence=options.min_confidence,
        ignore=options.ignore or (),
        locale=locale_for(options.locale or "en"),
        effort=options.effort or "thorough",
        register=options.wanted_register,
    )
    if isinstance(options, schemas.CorrectRequest) and options.expected:
        asked["expected"] = options.expected
    work = _Work(on_trial or service.models.corrector(options.l1), asked)
    scheduled = service.scheduler.run(work, texts, expected_cost(texts, asked))
    corrections = await unless_caller_leaves(request, scheduled)
    if not on_trial:
        metrics.count(corrections)
    return corrections
