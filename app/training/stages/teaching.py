"""The part `lessons`: what an operator's pairs teach, and what users refused."""

from app.model.lessons import LessonFile
from app.training.pipeline import Build
from app.training.teaching.vetoes import find_vetoes


def write_lessons(taught: LessonFile, build: Build) -> None:
    """`taught` has the lessons, and the vetoes of the base."""
    corpus = build.corpus
    vetoes = find_vetoes(corpus.rejections, corpus.pairs, taught.vetoes, build.progress)
    taught.model_copy(update={"vetoes": vetoes}).write(build.folder)
    learnt = {"rejections": corpus.rejections, "lessons": taught.lessons, "vetoes": vetoes}
    build.facts["data"] = {name: len(items) for name, items in learnt.items()}
