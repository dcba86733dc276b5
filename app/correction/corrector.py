"""Corrects text with one model."""

import re
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Self, TypedDict, Unpack, get_args

from app.correction import restyling
from app.correction.edits import Correction
from app.correction.exercise import require_answers, with_answer
from app.correction.explaining import explained
from app.correction.lessons import Lessons
from app.correction.recalling import recall
from app.correction.reporting import edits_of, hints_of
from app.correction.reviser import Reviser
from app.correction.selection import Revision
from app.correction.sentence import japanese_sentences
from app.errors import InputError
from app.grammar.kind import Trait
from app.grammar.reason import Locale
from app.grammar.register import Register
from app.model.choices import NO_CHOICES, Choices
from app.model.loading import load_model
from app.model.manifest import Effort
from app.pacing import paced
from app.text.batching import batches
from app.text.changes import apply_all
from app.text.folding import fold_text

_SURROGATE = re.compile("[\ud800-\udfff]")


class Request(TypedDict, total=False):
    min_confidence: float | None  # the model's own by default
    ignore: Collection[str]
    locale: Locale
    effort: Effort
    register: Register | None
    expected: Sequence[str]
    may_change: Collection[Trait]


class Corrector:
    """Thread-safe."""

    def __init__(self, model_dir: Path, cache_dir: Path | None = None) -> None:
        self.model = load_model(model_dir, cache_dir)
        self.manifest = self.model.manifest
        self.name = self.manifest.name
        self._follow(NO_CHOICES)

    def under(self, choices: Choices) -> Self:
        """The same model, as an admin's choices amend it."""
        if choices == self.choices:
            return self
        amended = copy(self)
        amended._follow(choices)
        return amended

    def without_answers(self) -> Self:
        """The same model, meeting every sentence as a new one."""
        unaided = copy(self)
        unaided.model = replace(self.model, answers=None)
        return unaided

    def _follow(self, choices: Choices) -> None:
        model, self.choices = self.model, choices
        self.lessons = choices.applied_to(model.lessons.lessons)
        self._lessons = Lessons(self.lessons, model.lessons.readers, model.fluency)
        self._revisers = {each: Reviser(model, each, self._lessons) for each in get_args(Effort)}

    def correct(self, text: str, **request: Unpack[Request]) -> Correction:
        return self.correct_many([text], **request)[0]

    def correct_many(self, texts: Sequence[str], **request: Unpack[Request]) -> list[Correction]:
        if any(map(_SURROGATE.search, [*texts, *request.get("expected", ())])):
            raise InputError("the text holds half of a surrogate pair, which is no character")
        if expected := request.get("expected"):
            require_answers(texts, expected)
        ignored = {folded for word in request.get("ignore", ()) if (folded := fold_text(word))}
        revisions = [
            list(map(Revision, japanese_sentences(text, ignored))) for text in paced(texts)
        ]
        if (min_confidence := request.get("min_confidence")) is None:
            min_confidence = self.manifest.min_confidence
        self._revise([each for of_text in revisions for each in of_text], min_confidence, request)
        return [
            self._report(text, of_text, min_confidence, request)
            for text, of_text in zip(texts, revisions, strict=True)
        ]

    def _report(
        self, text: str, revisions: Sequence[Revision], min_confidence: float, request: Request
    ) -> Correction:
        locale = request.get("locale", "en")
        marked = [explained(revision, self._lessons, locale) for revision in paced(revisions)]
        if not (register := request.get("register")):
            marked = restyling.with_strays_hinted(marked, locale)
        elif min_confidence <= restyling.CONFIDENCE:
            marked = restyling.in_register(marked, register, locale)
        edits = tuple(edits_of(text, marked))
        corrected = apply_all(text, (edit.change for edit in edits))
        correction = Correction(
            text, corrected, self.name, edits, tuple(hints_of(text, marked, edits))
        )
        expected = request.get("expected")
        return with_answer(correction, expected, locale) if expected else correction

    def _revise(self, every: list[Revision], min_confidence: float, request: Request) -> None:
        if answers := self.model.answers:
            known = answers, self.choices.withdrawn, self._lessons
            every = [each for each in paced(every) if not recall(each, *known, min_confidence)]
        reviser = self._revisers[request.get("effort", "thorough")]
        for batch in batches(every, lambda each: len(each.text)):
            reviser.revise(batch, min_confidence, request.get("may_change", ()))
