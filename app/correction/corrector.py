"""Corrects text with one model."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import TypedDict, Unpack

from app.correction.candidates import Candidate
from app.correction.edits import Correction
from app.correction.explaining import explained_edits
from app.correction.filtering import faithful
from app.correction.lessons import Lessons
from app.correction.proposing.best_path import best_path
from app.correction.proposing.rules import by_rules
from app.correction.proposing.search import search
from app.correction.scoring.judge import Judge
from app.correction.selection import Revision
from app.correction.sentence import japanese_sentences
from app.errors import InputError
from app.grammar.kind import Trait
from app.grammar.reason import Locale
from app.japanese.analysis import Analysis
from app.model.loading import load_model
from app.neural.tagger import Tagging
from app.text.changes import apply_all
from app.text.folding import fold_text

MAX_EDITS_A_SENTENCE = 8

_BATCH_SENTENCES = 64
_SURROGATE = re.compile("[\ud800-\udfff]")


class Request(TypedDict, total=False):
    min_confidence: float | None  # the model's own by default
    ignore: Collection[str]
    locale: Locale
    may_change: Collection[Trait]


class Corrector:
    """Thread-safe."""

    def __init__(self, model_dir: Path, cache_dir: Path | None = None) -> None:
        self._model = load_model(model_dir, cache_dir)
        self.manifest = self._model.manifest
        self.name = self.manifest.name
        self._judge = Judge(self._model) if self._model.trees else None
        self._lessons = Lessons(self._model)

    def correct(self, text: str, **request: Unpack[Request]) -> Correction:
        return self.correct_many([text], **request)[0]

    def correct_many(self, texts: Sequence[str], **request: Unpack[Request]) -> list[Correction]:
        if any(map(_SURROGATE.search, texts)):
            raise InputError("the text holds half of a surrogate pair, which is no character")
        ignored = {folded for word in request.get("ignore", ()) if (folded := fold_text(word))}
        revisions = [list(map(Revision, japanese_sentences(text, ignored))) for text in texts]
        every = [revision for of_text in revisions for revision in of_text]
        for first in range(0, len(every), _BATCH_SENTENCES):
            pending = every[first : first + _BATCH_SENTENCES]
            taggings: dict[str, Tagging] = {}
            while pending:
                pending = self._round(pending, request, taggings)
        corrections = []
        for text, of_text in zip(texts, revisions, strict=True):
            edits = explained_edits(text, of_text, request.get("locale", "en"))
            corrected = apply_all(text, (edit.change for edit in edits))
            corrections.append(Correction(text, corrected, self.name, edits))
        return corrections

    def _round(
        self, revisions: Sequence[Revision], request: Request, taggings: dict[str, Tagging]
    ) -> list[Revision]:
        """Proposes, filters, scores and selects. Returns the sentences that need another round."""
        sentences = [Analysis(revision.text) for revision in revisions]
        candidates = [
            faithful(parsed.text, proposed, request.get("may_change", ()))
            for parsed, proposed in zip(sentences, self._propose(sentences, taggings), strict=True)
        ]
        if self._judge:
            self._judge.score(sentences, candidates, taggings)
        if (min_confidence := request.get("min_confidence")) is None:
            min_confidence = self.manifest.min_confidence
        unfinished = []
        for revision, own in zip(revisions, candidates, strict=True):
            # A judged fix may make a rival needless, or show a neighbouring error. A best path's
            # fixes were chosen together.
            most = 1 if self._judge else len(own)
            if revision.select(self._lessons.review(revision.text, own), min_confidence, most):
                unfinished.append(revision)
        return [r for r in unfinished if self._judge and len(r.accepted) < MAX_EDITS_A_SENTENCE]

    def _propose(
        self, sentences: Sequence[Analysis], taggings: dict[str, Tagging]
    ) -> Iterator[list[Candidate]]:
        model = self._model
        if self._judge:
            found = search(model, sentences, taggings)
        else:
            found = [best_path(model, parsed.text) for parsed in sentences]
        for parsed, own in zip(sentences, found, strict=True):
            yield [*own, *by_rules(model, parsed), *self._lessons.propose(parsed)]
