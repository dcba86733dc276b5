"""Corrects text with one model."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from app.correction.best_path import BestPath
from app.correction.edits import Correction, Edit, Locale
from app.correction.explaining import classify, explain
from app.correction.judge.advisers import JUDGE_FOLDER, Advisers
from app.correction.lessons import Lessons
from app.correction.revision import Revision
from app.correction.sentence import japanese_sentences
from app.errors import InputError
from app.model.manifest import MOSES_INI, read_manifest, verify_files
from app.neural.tagger import Tagging
from app.smt.decoder import Decoder
from app.text.changes import apply_all
from app.text.folding import fold_text

MAX_EDITS_A_SENTENCE = 8

_BATCH_SENTENCES = 64
_SURROGATE = re.compile("[\ud800-\udfff]")


class Corrector:
    """Thread-safe. `cache_dir` keeps faster forms of the model's files between runs."""

    def __init__(self, model_dir: Path, cache_dir: Path | None = None) -> None:
        self.manifest = read_manifest(model_dir)
        verify_files(model_dir, self.manifest)
        self.name = self.manifest.name
        decoder = Decoder.load(model_dir / MOSES_INI, cache_dir=cache_dir)
        self._best_path = BestPath(decoder, self.manifest.tokenisation)
        self._judge = None
        if (folder := model_dir / JUDGE_FOLDER).is_dir():
            # LightGBM is slow to import, and a model without a judge has no use for it.
            from app.correction.judge.trees import Judge

            self._judge = Judge(folder, Advisers.load(folder, decoder, self.manifest.tokenisation))
        self._lessons = Lessons.load(model_dir)

    def correct(
        self,
        text: str,
        *,
        min_confidence: float | None = None,
        ignore: Collection[str] = (),
        locale: Locale = "en",
    ) -> Correction:
        return self.correct_many(
            [text], min_confidence=min_confidence, ignore=ignore, locale=locale
        )[0]

    def correct_many(
        self,
        texts: Sequence[str],
        *,
        min_confidence: float | None = None,
        ignore: Collection[str] = (),
        locale: Locale = "en",
    ) -> list[Correction]:
        if any(map(_SURROGATE.search, texts)):
            raise InputError("the text holds half of a surrogate pair, which is no character")
        ignored = {folded for word in ignore if (folded := fold_text(word))}
        revisions = [list(map(Revision, japanese_sentences(text, ignored))) for text in texts]
        self._revise(
            [revision for of_text in revisions for revision in of_text],
            self.manifest.min_confidence if min_confidence is None else min_confidence,
        )
        corrections = []
        for text, of_text in zip(texts, revisions, strict=True):
            edits = _edits(text, of_text, locale)
            corrected = apply_all(text, (edit.change for edit in edits))
            corrections.append(Correction(text, corrected, self.name, edits))
        return corrections

    def _revise(self, revisions: list[Revision], min_confidence: float) -> None:
        review = self._lessons.review
        if self._judge is None:
            for each in revisions:
                proposals = review(each.text, self._best_path.propose(each.text))
                each.accept_all(proposals, min_confidence)
            return
        for first in range(0, len(revisions), _BATCH_SENTENCES):
            # One fix at a time: it may make a rival needless, or show a neighbouring error.
            pending = revisions[first : first + _BATCH_SENTENCES]
            readings: dict[str, Tagging] = {}
            while pending:
                judged = self._judge.propose([each.text for each in pending], readings)
                pending = [
                    each
                    for each, proposals in zip(pending, judged, strict=True)
                    if each.accept_best(review(each.text, proposals), min_confidence)
                    and len(each.accepted) < MAX_EDITS_A_SENTENCE
                ]


def _edits(text: str, revisions: Sequence[Revision], locale: Locale) -> tuple[Edit, ...]:
    edits = []
    position = utf16_position = 0
    for revision in revisions:
        locate = revision.sentence.locate
        for accepted in revision.accepted:
            start, end, replacement = locate(accepted.change)
            utf16_start = utf16_position + _utf16_length(text[position:start])
            position, utf16_position = end, utf16_start + _utf16_length(text[start:end])
            sentence, change = revision.in_context(accepted)
            edits.append(
                Edit(
                    start=start,
                    end=end,
                    utf16_start=utf16_start,
                    utf16_end=utf16_position,
                    original=text[start:end],
                    replacement=replacement,
                    type=classify(sentence, change),
                    confidence=round(accepted.confidence, 4),
                    alternatives=tuple(
                        locate(accepted.change._replace(replacement=other)).replacement
                        for other in accepted.alternatives
                    ),
                    explanation=explain(sentence, change, locale),
                )
            )
    return tuple(edits)


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
