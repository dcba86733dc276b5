"""The part `lessons`: what an operator's pairs teach, and what users refused."""

from collections.abc import Callable

from app.model.lessons import LessonFile
from app.training.frequencies import Frequencies
from app.training.pipeline import Build
from app.training.teaching.evidence import Evidence
from app.training.teaching.lessons import find_lessons, still_valid
from app.training.teaching.vetoes import find_vetoes


def teach(frequencies: Callable[[], Frequencies] | None, build: Build) -> None:
    """Lessons are weighed against a base model's `frequencies`; without, only vetoes are learnt."""
    corpus, known = build.corpus, LessonFile.read(build.folder, build.manifest())
    evidence = Evidence(corpus.pairs, build.progress)
    vetoes = find_vetoes(corpus.rejections, evidence, known.vetoes)
    lessons = known.lessons
    if frequencies and corpus.pairs:
        taught = find_lessons(evidence, frequencies(), build.progress)
        lessons = still_valid(lessons, taught, evidence) + taught
    LessonFile(lessons=lessons, vetoes=vetoes).write(build.folder)
    learnt = {"rejections": corpus.rejections, "lessons": lessons, "vetoes": vetoes}
    build.facts["data"] = {name: len(items) for name, items in learnt.items()}
