"""Real corrections of an expression."""

from collections import defaultdict

from pydantic import BaseModel
from sqlalchemy import select

from app.errors import InputError
from app.store.corpora import READY
from app.store.entries import holds
from app.store.queries import require_language, require_storable
from app.store.store import Store
from app.store.tables import Corpus, Entry

_MAX_CORRECTIONS = 20


class ExampleCorrection(BaseModel):
    text: str
    comment: str | None


class Example(BaseModel):
    source: str
    l1: str | None
    corpus_id: str
    corrections: list[ExampleCorrection]


def search(store: Store, expression: str, l1: str | None = None, limit: int = 20) -> list[Example]:
    """Sentences whose correction put the expression in or took it out, then others that hold it."""
    require_storable(q=expression)
    if not expression.strip():
        raise InputError("q is empty: give an expression to look for")
    in_source, in_target = holds(Entry.source, expression), holds(Entry.target, expression)
    pairs = select(Entry).where(
        Entry.kind == "pair", Entry.corpus_id.in_(select(Corpus.id).where(READY))
    )
    language = require_language(l1)
    wanted = pairs.where(Entry.l1 == language) if language else pairs

    found: dict[str, Entry] = {}
    corrections: defaultdict[str, dict[str, str | None]] = defaultdict(dict)
    with store.reading() as session:
        for match in (in_source != in_target, in_source & in_target):
            while len(found) < limit:
                rest = wanted.where(match, Entry.source.not_in(found)).order_by(Entry.id)
                entries = session.scalars(rest.limit(limit * _MAX_CORRECTIONS)).all()
                for entry in entries:
                    found.setdefault(entry.source, entry)
                if len(entries) < limit * _MAX_CORRECTIONS:
                    break
        shown = list(found.values())[:limit]
        alternatives = pairs.where(Entry.source.in_([entry.source for entry in shown]))
        for entry in [*shown, *session.scalars(alternatives.order_by(Entry.id))]:
            comments, target = corrections[entry.source], entry.target or ""
            comments[target] = comments.get(target) or entry.comment
    return [
        Example(
            source=entry.source,
            l1=entry.l1,
            corpus_id=entry.corpus_id,
            corrections=[
                ExampleCorrection(text=text, comment=comment)
                for text, comment in list(corrections[entry.source].items())[:_MAX_CORRECTIONS]
            ],
        )
        for entry in shown
    ]
