"""`/points`: the grammar points that edits and hints name."""

from typing import Annotated

from fastapi import Depends, Path, Query
from pydantic import BaseModel, Field

from app.api.problems import problems
from app.api.routing import client_router
from app.api.schemas import LanguageTag
from app.grammar.points import POINTS, Level
from app.grammar.reason import Locale, locale_for, point_texts
from app.store.errors import NotFoundError

router = client_router("Grammar points")


class Point(BaseModel):
    id: str = Field(description="It never changes.", examples=["de-place-of-action"])
    type: str = Field(description="The usual type of its edits.", examples=["particle"])
    name: str
    explanation: str
    right: str = Field(description="A correct sentence.")
    wrong: str = Field(description="The same sentence with the error.")
    jlpt: Level = Field(description="Roughly where it is taught. The JLPT publishes no list.")


class Points(BaseModel):
    items: list[Point] = Field(description="All of them, grouped by type.")
    total: int


async def _locale(
    locale: Annotated[
        LanguageTag,
        Query(description="`en`, `ja`, `zh`, `ko` or `vi`, with any region. Others get English."),
    ] = "en",
) -> Locale:
    return locale_for(locale)


_InLocale = Annotated[Locale, Depends(_locale)]


@router.get("/points")
async def list_points(locale: _InLocale) -> Points:
    """Every grammar point that an edit or a hint can have as its `point`."""
    return Points(items=[_described(name, locale) for name in POINTS], total=len(POINTS))


@router.get("/points/{id}", responses=problems(404))
async def read_point(name: Annotated[str, Path(alias="id")], locale: _InLocale) -> Point:
    """One grammar point."""
    if name not in POINTS:
        raise NotFoundError("no grammar point has this id; GET /points lists them")
    return _described(name, locale)


def _described(name: str, locale: Locale) -> Point:
    point = POINTS[name]
    return Point(
        id=name,
        type=point.type,
        right=point.right,
        wrong=point.wrong,
        jlpt=point.jlpt,
        **point_texts(locale)[name],
    )
