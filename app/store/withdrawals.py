"""What follows when an admin deletes a corpus or a pair, or takes back approved feedback."""

from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from app.store.tables import Job, LessonChoice, Model, Withdrawal

_EVER = datetime.fromtimestamp(0, UTC)
_NAMELESS_UPLOAD: dict[str, object] = {"name": "a deleted corpus", "file_name": None, "options": {}}
_ERASED_ERROR = "the file could not be read; the details were deleted with its corpus"
ERASED_REPORT = "Its report quoted text that has been deleted since, and went with it."


def withdraw(session: Session, corpus_id: str, provenances: Collection[str]) -> None:
    """`provenances` are the corpus's id, those of items of feedback in it, or marks of pairs."""
    if not provenances:
        return
    for provenance in provenances:
        session.merge(Withdrawal(id=provenance, corpus_id=corpus_id))
    gone = withdrawn(session)
    for choice in session.scalars(select(LessonChoice).where(LessonChoice.explanation != "")):
        if choice.provenances and gone.issuperset(choice.provenances):
            choice.explanation = ""
    for job in session.scalars(select(Job).where(Job.kind != "ingest")):
        if job.result and job.result.get("report") and corpus_id in job.result["corpora"]:
            notes = [*job.result["notes"], ERASED_REPORT]
            job.result = job.result | {"report": None, "notes": notes}
    if corpus_id in provenances:
        _erase_uploads(session, corpus_id)


def withdrawn(session: Session) -> frozenset[str]:
    return frozenset(session.scalars(select(Withdrawal.id)))


def withdrawn_since(session: Session, corpus_ids: Collection[str], moment: datetime) -> bool:
    """Whether any of these corpora is gone, or has lost an item since then."""
    is_news = (Withdrawal.id == Withdrawal.corpus_id) | (Withdrawal.created_at >= moment)
    shrunk = session.scalars(select(Withdrawal.corpus_id).where(is_news).distinct())
    return not set(corpus_ids).isdisjoint(shrunk)


def holds_deleted_text(session: Session, model: Model) -> bool:
    # When an imported model learnt its corpora is not known.
    return any(
        withdrawn_since(
            session, each.corpora, _EVER if each.origin == "imported" else each.created_at
        )
        for each in _with_base(session, model)
    )


def holders(session: Session, corpus_id: str) -> list[Model]:
    """The stored models that learnt from a corpus, newest first."""
    return [
        model
        for model in session.scalars(select(Model).order_by(Model.created_at.desc())).all()
        if any(corpus_id in each.corpora for each in _with_base(session, model))
    ]


def _with_base(session: Session, model: Model) -> Sequence[Model]:
    base = session.get(Model, model.parent_id) if model.parent_id else None
    return (model, base) if base else (model,)


def _erase_uploads(session: Session, corpus_id: str) -> None:
    """With the failed tries at a file of the same name, whose errors may quote it."""
    finished = select(Job).where(Job.kind == "ingest", Job.finished_at.is_not(None))
    uploads = session.scalars(finished).all()
    own = [job for job in uploads if job.result and job.result["corpus_id"] == corpus_id]
    names = {job.parameters[key] for job in own for key in ("name", "file_name")} - {None}
    tries = [
        job
        for job in uploads
        if not job.result and names & {job.parameters["name"], job.parameters["file_name"]}
    ]
    for job in (*own, *tries):
        job.parameters = _NAMELESS_UPLOAD
        job.error = job.error and _ERASED_ERROR
        job.result = job.result and job.result | {"corpus_name": None, "warnings": []}
