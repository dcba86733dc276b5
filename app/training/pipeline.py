"""The one way to a model: stages that work on a build in turn, and then its seal.

`from_recipe`, `scratch` and `adapting` differ only in the stages that they list.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from app.corpus.examples import Example
from app.corpus.records import Pair
from app.model.manifest import Manifest, write_manifest
from app.model.parts import parts_in, path_of
from app.training.data import TrainingCorpus
from app.training.progress import Progress, silent, track
from app.training.recipe import Recipe

T = TypeVar("T")
R = TypeVar("R")


class Fold(NamedTuple):
    """The models in `folder` learn from `seen`, and are tried on the rest."""

    folder: Path
    seen: list[Pair]
    unseen: dict[int, list[Example]]
    """By the weight of their pairs."""
    correct: list[Example]


@dataclass
class Build:
    """`folder` becomes the model, and its parent is free for scratch files."""

    recipe: Recipe
    corpus: TrainingCorpus
    folder: Path
    progress: Progress = silent
    pool: Pool | None = None
    folds: Sequence[Fold] = ()
    table_pairs: Sequence[Pair] = ()
    """Counted in every phrase table, and learnt by nothing else."""
    facts: dict[str, Any] = field(default_factory=dict)
    """Fields of the manifest, where they are not the recipe's."""
    background: list["AsyncResult[None]"] = field(default_factory=list)

    def path(self, part: str, folder: Path | None = None) -> Path:
        """Where to write a part: in the model, or in a fold's folder."""
        path = path_of(part, folder or self.folder)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def whole(self) -> Fold:
        """The model itself, as a fold that sees everything."""
        return Fold(self.folder, list(self.corpus.pairs), {}, [])

    def manifest(self) -> Manifest:
        """Of the parts that are there so far. One that was inherited keeps its description."""
        facts = {"settings": self.recipe.model_dump(mode="json"), **self.facts}
        facts["data"] = {**facts.get("data", {}), **self.corpus.description}
        facts["parts"] = parts_in(self.folder) | facts.get("parts", {})
        return Manifest(name=self.recipe.name, tokenisation=self.recipe.tokenisation, **facts)

    def map(self, name: str, job: Callable[["Build", T], R], items: Sequence[T]) -> list[R]:
        """Side by side, if the build has a pool."""
        if not self.pool:
            return [job(self, item) for item in items]
        results = self.pool.imap(partial(job, self.detached()), items)
        return [next(results) for _ in track(items, name, self.progress, every=1)]

    def detached(self) -> "Build":
        """A copy for another process, from which only files come back."""
        return replace(self, progress=silent, pool=None, background=[])


Stage = Callable[[Build], None]


def run(build: Build, stages: Iterable[Stage]) -> Manifest:
    _in_turn(build, stages)
    return write_manifest(build.folder, build.manifest())


def once(name: str, *stages: Stage) -> Stage:
    """A resumed build passes over these if they were finished, so they may only write files."""
    return partial(_once, name, stages)


def _once(name: str, stages: Iterable[Stage], build: Build) -> None:
    if not (done := build.folder.parent / f"{name}.done").exists():
        _in_turn(build, stages)
        done.touch()


def in_background(*stages: Stage) -> Stage:
    def start(build: Build) -> None:
        assert build.pool
        build.background.append(build.pool.apply_async(_in_turn, [build.detached(), stages]))

    return start


def await_background(build: Build) -> None:
    for task in track(build.background, "building tables and language models", build.progress, 1):
        task.get()


def _in_turn(build: Build, stages: Iterable[Stage]) -> None:
    for stage in stages:
        stage(build)
