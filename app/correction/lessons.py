"""`lessons.json`: the patterns that an operator's pairs taught, and those that users refused."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from typing import Generic, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.correction.edits import Proposal
from app.errors import ModelError
from app.japanese.morphology import analyse
from app.model.manifest import MOSES_INI, read_manifest
from app.smt.language_model import LanguageModel
from app.smt.moses_ini import read_ini
from app.smt.tokenisers import Tokenisation, tokenise
from app.text.changes import Change

LESSONS = "lessons.json"
EDGE = "\n"
"""Stands for the start or the end of the sentence in a pattern's context."""


class Pattern(BaseModel):
    """`wrong` becomes `right`, between `before` and `after`; `count` is its evidence."""

    model_config = ConfigDict(frozen=True)

    before: str
    wrong: str
    right: str
    after: str
    count: int

    @property
    def text(self) -> str:
        return self.before + self.wrong + self.after

    @property
    def corrected(self) -> str:
        return self.before + self.right + self.after


class Lesson(Pattern):
    """A pattern to correct, in sentences that are like those that taught it."""

    confidence: float = Field(ge=0, le=1)
    min_gain: float  # the least change in the sentence's fluency
    starts_word: bool
    ends_word: bool


class LessonFile(BaseModel):
    format_version: Literal[1] = 1
    lessons: list[Lesson] = []
    vetoes: list[Pattern] = []

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / LESSONS
        try:
            return cls.model_validate_json(path.read_bytes()) if path.is_file() else cls()
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"]))
            raise ModelError(f"{LESSONS} cannot be read: {field} {first['msg']}") from error

    def write(self, folder: Path) -> None:
        (folder / LESSONS).write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")


class Fluency:
    """Log10 probabilities by a model's first language model, which adapting never changes."""

    def __init__(self, model: LanguageModel, tokenisation: Tokenisation) -> None:
        self._model = model
        self._tokenisation = tokenisation

    @classmethod
    def of(cls, folder: Path) -> Self:
        first = read_ini(folder / MOSES_INI).language_models[0]
        return cls(LanguageModel(first), read_manifest(folder).tokenisation)

    def gain(self, sentence: str, change: Change) -> float:
        return self._sentence(change.apply(sentence)) - self._sentence(sentence)

    def anywhere(self, text: str) -> float:
        """That the text starts at a given place in running text."""
        # After an unknown token the model has no context to go by.
        opening = [] if text.startswith(EDGE) else ["<unk>"]
        scores = self._model.token_scores(opening + tokenise(text.strip(EDGE), self._tokenisation))
        return sum(scores[len(opening) : None if text.endswith(EDGE) else -1])

    def _sentence(self, sentence: str) -> float:
        return sum(self._model.token_scores(tokenise(sentence, self._tokenisation)))


P = TypeVar("P", bound=Pattern)


class PatternIndex(Generic[P]):
    """Finds patterns in time that does not grow with their number."""

    def __init__(self, patterns: Iterable[P]) -> None:
        self._by_text: defaultdict[str, list[P]] = defaultdict(list)
        for pattern in patterns:
            self._by_text[pattern.text].append(pattern)
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)
        for text in self._by_text:
            self._lengths[text[:1]].add(len(text))

    def find(self, sentence: str) -> Iterator[tuple[P, Change]]:
        framed = EDGE + sentence + EDGE if self._by_text else ""
        for at, character in enumerate(framed):
            for length in self._lengths.get(character, ()):
                for pattern in self._by_text.get(framed[at : at + length], ()):
                    start = at + len(pattern.before) - len(EDGE)
                    end = start + len(pattern.wrong)
                    if start >= 0 and end <= len(sentence) and at + length <= len(framed):
                        yield pattern, Change(start, end, pattern.right)


class Lessons:
    """Has the last word on a sentence's proposals. Thread-safe."""

    def __init__(self, file: LessonFile, fluency: Fluency | None) -> None:
        self._lessons = PatternIndex(file.lessons)
        self._vetoes = PatternIndex(file.vetoes)
        self._fluency = fluency

    @classmethod
    def load(cls, folder: Path) -> Self:
        file = LessonFile.read(folder)
        return cls(file, Fluency.of(folder) if file.lessons else None)

    def review(self, sentence: str, proposals: list[Proposal]) -> list[Proposal]:
        if taught := self._taught(sentence):
            proposals = _overrule(sentence, proposals, taught)
        if refused := {change.apply(sentence) for _, change in self._vetoes.find(sentence)}:
            proposals = _withdraw(proposals, lambda change: change.apply(sentence) in refused)
        return proposals

    def _taught(self, sentence: str) -> dict[Change, float]:
        found = list(self._lessons.find(sentence))
        if not found or not self._fluency:
            return {}
        boundaries = word_boundaries(sentence)
        taught: dict[Change, float] = {}
        for lesson, change in found:
            start, end = change.start - len(lesson.before), change.end + len(lesson.after)
            if (
                (start in boundaries or not lesson.starts_word)
                and (end in boundaries or not lesson.ends_word)
                and not _already_corrected(sentence, lesson, start)
                and self._fluency.gain(sentence, change) >= lesson.min_gain
            ):
                taught[change] = max(lesson.confidence, taught.get(change, 0))
        return taught


def word_boundaries(sentence: str) -> set[int]:
    """The offsets at which words start or end, and those of the two edges beyond."""
    ends = accumulate(len(word.surface) for word in analyse(sentence))
    return {-1, 0, *ends, len(sentence) + 1}


def _already_corrected(sentence: str, lesson: Lesson, start: int) -> bool:
    """ユーザ → ユーザー must not go on to ユーザーー."""
    inside = lesson.corrected.find(lesson.text)
    at = start + len(EDGE) - inside
    return inside >= 0 and at >= 0 and (EDGE + sentence + EDGE).startswith(lesson.corrected, at)


def _overrule(
    sentence: str, proposals: Iterable[Proposal], taught: dict[Change, float]
) -> list[Proposal]:
    """A lesson goes before the model's other changes at its place, which become alternatives."""
    by_result = {change.apply(sentence): change for change in taught}
    others = []
    for proposal in proposals:
        if same := by_result.get(proposal.change.apply(sentence)):
            taught[same] = max(taught[same], proposal.confidence)
        else:
            others.append(proposal)
    reviewed = [Proposal(*lesson) for lesson in taught.items()]
    for change, confidence in others:
        caps = [cap * 0.99 for lesson, cap in taught.items() if lesson.touches(change)]
        reviewed.append(Proposal(change, min([confidence, *caps])))
    return reviewed


def _withdraw(proposals: list[Proposal], is_refused: Callable[[Change], bool]) -> list[Proposal]:
    """A refused edit takes its weaker rivals along, or a worse one would step into its place."""
    refused = [proposal for proposal in proposals if is_refused(proposal.change)]
    return [
        proposal
        for proposal in proposals
        if not any(
            proposal.change.touches(change) and proposal.confidence <= confidence
            for change, confidence in refused
        )
    ]
