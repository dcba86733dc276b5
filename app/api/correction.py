"""`/correct` and `/correct/batch`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import Body, Request

from app.api import examples, metrics, schemas
from app.api.dependencies import service_of
from app.api.routing import client_router
from app.correction.corrector import Corrector
from app.correction.edits import Correction
from app.grammar.reason import Locale
from app.model.manifest import Effort

router = client_router("Correction")


@router.post("/correct", response_model=schemas.Correction, responses=examples.CORRECTION)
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
    min_confidence: float | None
    ignore: Sequence[str]
    locale: Locale
    effort: Effort

    def __call__(self, texts: Sequence[str]) -> list[Correction]:
        return self.corrector.correct_many(
            texts,
            min_confidence=self.min_confidence,
            ignore=self.ignore,
            locale=self.locale,
            effort=self.effort,
        )


async def correct_texts(
    request: Request,
    texts: Sequence[str],
    options: schemas.Options,
    on_trial: Corrector | None = None,
) -> list[Correction]:
    service = await service_of(request)
    work = _Work(
        on_trial or service.models.corrector(options.l1),
        options.min_confidence,
        options.ignore or (),
        options.locale or "en",
        options.effort or "thorough",
    )
    corrections = await service.scheduler.run(work, texts, request.is_disconnected)
    if not on_trial:
        metrics.count(corrections)
    return corrections
