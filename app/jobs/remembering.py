"""Gives a new model the teachers' answers to whole sentences."""

from collections.abc import Container, Iterator
from pathlib import Path

from app.corpus.folded import folded_pairs, folded_sentences
from app.correction.corrector import Corrector
from app.jobs.training_set import TrainingSet
from app.model.answers import AnswerBook, Authority, Tally
from app.model.manifest import read_manifest, write_manifest
from app.model.parts import parts_in
from app.store.tables import EntryKind
from app.training.progress import Progress, track

_CORRECT_TEXT: dict[EntryKind, Authority] = {
    "correct": Authority.STATED,
    "native": Authority.IMPLIED,
}


def remember(
    training_set: TrainingSet,
    misleading: Container[tuple[str, str]],
    base: Corrector | None,
    folder: Path,
    progress: Progress,
) -> Tally:
    book = AnswerBook()
    if base and base.model.answers:
        book.inherit(base.model.answers, base.choices.withdrawn)
    for answer in track(
        _answers(training_set, misleading), "remembering the teachers' answers", progress
    ):
        book.add(*answer)
    tally, manifest = book.write(folder), read_manifest(folder)
    parts = manifest.parts | {"answers": parts_in(folder)["answers"]}
    write_manifest(folder, manifest.model_copy(update={"parts": parts}))
    return tally


def _answers(
    training_set: TrainingSet, misleading: Container[tuple[str, str]]
) -> Iterator[tuple[str, str, str, Authority]]:
    for pair in folded_pairs(map(training_set.pair_of, training_set.trusted("pair"))):
        if pair.is_whole and pair[:2] not in misleading:
            yield pair.source, pair.target, pair.provenance, Authority.STATED
            for sentence in folded_sentences([pair.target]):
                yield sentence, sentence, pair.provenance, Authority.IMPLIED
    for kind, authority in _CORRECT_TEXT.items():
        for line in training_set.trusted(kind):
            for sentence in folded_sentences([line.source]):
                yield sentence, sentence, line.provenance, authority
