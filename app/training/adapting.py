"""Teaches a model new pairs without its training data. See docs/recipes.md."""

import shutil
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from app.corpus.records import Pair
from app.correction.lessons import LESSONS, Fluency, LessonFile
from app.errors import InputError, ModelError
from app.model.folders import building
from app.model.manifest import (
    MANIFEST,
    MOSES_INI,
    Manifest,
    read_manifest,
    verify_files,
    write_manifest,
)
from app.smt.config import MosesConfig
from app.smt.moses_ini import read_ini, write_ini
from app.smt.phrase_table import read_phrase_table, write_phrase_table
from app.smt.tokenisers import Tokenisation, detokenise, tokenise
from app.training.data import TrainingData, folded_pairs, folded_sentences
from app.training.frequencies import Frequencies
from app.training.lm.counting import count_ngrams
from app.training.lm.estimation import pruning_for, write_model
from app.training.lm.smoothing import smooth
from app.training.progress import Progress, silent, track
from app.training.settings import DEFAULT_SETTINGS, TrainingSettings
from app.training.table.edit_counts import EditCounts
from app.training.table.merging import merge_counts
from app.training.teaching.evidence import Evidence
from app.training.teaching.lessons import find_lessons, still_valid
from app.training.teaching.vetoes import find_vetoes

# The new language model's part in the language models' weight. It has half of it at this size.
_LARGEST_SHARE = 0.15
_HALF_SHARE_TOKENS = 100_000
# The base's card and guard set would speak of another model; the rest is written anew.
_NOT_COPIED = (MANIFEST, MOSES_INI, LESSONS, "README.md", "guard.tsv", "recipe.toml")


def adapt(
    base: Path,
    data: TrainingData,
    out: Path,
    *,
    name: str,
    settings: TrainingSettings = DEFAULT_SETTINGS,
    progress: Progress = silent,
) -> Manifest:
    """Writes a sealed model to `out`. The base's weights, language models and judge stay."""
    parent = read_manifest(base)
    tokenisation = parent.tokenisation
    if settings.tokenisation not in (None, tokenisation):
        raise InputError(
            f"{parent.name} works on {tokenisation} and cannot be adapted to "
            f"{settings.tokenisation}: train from scratch instead"
        )
    verify_files(base, parent)
    with building(out) as folder:
        config = _copy_model(base, folder)
        given = chain(data.pairs, (Pair(text, text) for text in data.correct))
        pairs = list(folded_pairs(track(given, "reading pairs", progress)))
        rejections = list(data.rejections)
        sentences = folded_sentences(chain(dict.fromkeys(p.target for p in pairs), data.native))
        if first := next(sentences, None):
            order = settings.order_for(tokenisation)
            config = _add_lm(
                config, folder, chain([first], sentences), tokenisation, order, progress
            )
        elif not rejections:
            raise InputError("there is nothing to learn from: no pairs, text or refused edits")

        known = LessonFile.read(base)
        lessons = known.lessons
        evidence = Evidence(pairs, progress)
        vetoes = find_vetoes(rejections, evidence, known.vetoes)
        if pairs:
            table = track(read_phrase_table(config.phrase_table), "reading the table", progress)
            frequencies = Frequencies(table, Fluency.of(base))
            taught = find_lessons(evidence, frequencies, progress)
            lessons = still_valid(lessons, taught, evidence) + taught
            del evidence
            # Scores without counts cannot be weighed against new ones: the lessons must do.
            if frequencies.tokens:
                _merge_table(config.phrase_table, pairs, tokenisation, frequencies, progress)

        LessonFile(lessons=lessons, vetoes=vetoes).write(folder)
        write_ini(config, folder / MOSES_INI)
        changed = sum(pair.source != pair.target for pair in pairs)
        learnt = {
            "pairs": changed,
            "correct_sentences": len(pairs) - changed,
            "rejections": len(rejections),
            "lessons": len(lessons),
            "vetoes": len(vetoes),
        }
        manifest = Manifest(
            name=name,
            tokenisation=tokenisation,
            dictionary=parent.dictionary,
            min_confidence=parent.min_confidence,
            parent=parent.name,
            data={**learnt, **data.description},
            settings=settings.model_dump(mode="json"),
        )
        return write_manifest(folder, manifest)


def _copy_model(base: Path, folder: Path) -> MosesConfig:
    """Copies, not links, so that each model can be deleted or damaged by itself."""
    base = base.resolve()
    config = read_ini(base / MOSES_INI).with_paths(Path.resolve)
    for path in config.paths:
        if not path.is_relative_to(base):
            raise ModelError(
                f"the model cannot be adapted: its file {path} lies outside its folder"
            )
    for path in sorted(base.rglob("*")):
        name = path.relative_to(base)
        if path.is_file() and name.as_posix() not in _NOT_COPIED:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
    return config.with_paths(lambda path: folder / path.relative_to(base))


def _add_lm(
    config: MosesConfig,
    folder: Path,
    sentences: Iterable[str],
    tokenisation: Tokenisation,
    order: int,
    progress: Progress,
) -> MosesConfig:
    """Its weight is taken from the others', so the balance with the table and the judge holds."""
    counts = count_ngrams((tokenise(each, tokenisation) for each in sentences), order, progress)
    tokens = int(counts.orders[0].count.sum())
    paths = (folder / f"lm{number}.bin" for number in count(len(config.language_models)))
    path = next(path for path in paths if not path.exists())
    write_model(smooth(counts, pruning_for(tokens)), path, progress)
    share = _LARGEST_SHARE * tokens / (tokens + _HALF_SHARE_TOKENS)
    weight = sum(feature.weights[0] for feature in config.features if feature.kind == "KENLM")
    features = tuple(
        replace(f, weights=(f.weights[0] * (1 - share),)) if f.kind == "KENLM" else f
        for f in config.features
    )
    return replace(config, features=features).with_language_model(path, share * weight)


def _merge_table(
    path: Path,
    pairs: Sequence[Pair],
    tokenisation: Tokenisation,
    frequencies: Frequencies,
    progress: Progress,
) -> None:
    counts = EditCounts()
    for source, target, *_, weight in track(pairs, "counting phrases", progress):
        counts.add(tokenise(source, tokenisation), tokenise(target, tokenisation), weight)
    merged = merge_counts(
        read_phrase_table(path),
        counts,
        lambda phrase: frequencies.tokens * frequencies.of(detokenise(phrase)),
    )
    write_phrase_table(track(merged, "merging the table", progress), path)
