"""Takes over a base model's files, and adds new text and counts to them."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from app.corpus.folded import folded_sentences
from app.errors import ModelError
from app.model.answers import ANSWERS_FOLDER
from app.model.fingerprints import FINGERPRINTS
from app.model.folders import share_files
from app.model.manifest import MANIFEST, usable_manifest
from app.model.parts import MOSES_INI, PART_FORMATS
from app.smt.moses_ini import read_ini, write_ini
from app.smt.phrase_table import read_phrase_table, write_phrase_table
from app.smt.tokenisers import detokenise, tokenise
from app.training.frequencies import Frequencies
from app.training.lm.counting import count_ngrams
from app.training.lm.estimation import pruning_for, write_model
from app.training.lm.smoothing import smooth
from app.training.pipeline import Build
from app.training.progress import track
from app.training.stages.decoders import count_edits
from app.training.table.merging import merge_counts

# The new language model's part in the language models' weight. It has half of it at this size.
_LARGEST_SHARE = 0.15
_HALF_SHARE_TOKENS = 100_000
# The base's card and guard set would speak of another model.
_NOT_INHERITED = ("README.md", "guard.tsv", "recipe.toml")
_PARTS_WRITTEN_ANEW = ("lessons", "answers")


def share_base(base: Path, build: Build) -> None:
    """Later stages may replace a shared file, but must never write into it."""
    base, folder, parent = base.resolve(), build.folder, usable_manifest(base)
    config = read_ini(base / MOSES_INI).with_paths(Path.resolve)
    for path in config.paths:
        if not path.is_relative_to(base):
            raise ModelError(
                f"the model cannot be adapted: its file {path} lies outside its folder"
            )
    parts = {name: part for name, part in parent.parts.items() if name not in _PARTS_WRITTEN_ANEW}
    unused = [file for name, (file, _) in PART_FORMATS.items() if name not in parts]
    left_out = (MANIFEST, MOSES_INI, FINGERPRINTS, ANSWERS_FOLDER, *_NOT_INHERITED, *unused)
    share_files(base, folder, but=left_out)
    write_ini(config.with_paths(lambda path: folder / path.relative_to(base)), folder / MOSES_INI)
    build.facts.update(parent=parent.name, parts=parts)
    build.facts.update(parent.model_dump(include={"min_confidence", "min_hint_confidence"}))


def add_language_model(build: Build) -> None:
    """Its weight is taken from the others', so the balance with the table and the judge holds."""
    corpus, (model,) = build.corpus, build.recipe.language_models
    targets = folded_sentences(dict.fromkeys(pair.target for pair in corpus.pairs))
    text = (tokenise(each, build.recipe.tokenisation) for each in chain(targets, corpus.native()))
    counts = count_ngrams(text, model.order, build.progress)
    config = read_ini(build.folder / MOSES_INI)
    tokens = int(counts.orders[0].count.sum())
    paths = (build.folder / f"lm{number}.bin" for number in count(len(config.language_models)))
    path = next(path for path in paths if not path.exists())
    write_model(smooth(counts, pruning_for(tokens)), path, build.progress)
    share = _LARGEST_SHARE * tokens / (tokens + _HALF_SHARE_TOKENS)
    weight = sum(feature.weights[0] for feature in config.features if feature.kind == "KENLM")
    features = tuple(
        replace(f, weights=(f.weights[0] * (1 - share),)) if f.kind == "KENLM" else f
        for f in config.features
    )
    config = replace(config, features=features).with_language_model(path, share * weight)
    write_ini(config, build.folder / MOSES_INI)


def merge_table(base_frequencies: Callable[[], Frequencies], build: Build) -> None:
    # Scores without counts cannot be weighed against new ones: the lessons must do.
    if build.corpus.pairs and (frequencies := base_frequencies()).tokens:
        path = read_ini(build.folder / MOSES_INI).phrase_table
        merged = merge_counts(
            read_phrase_table(path),
            count_edits(build.recipe, build.corpus.pairs, build.progress),
            lambda phrase: frequencies.tokens * frequencies.of(detokenise(phrase)),
        )
        write_phrase_table(track(merged, "merging the table", build.progress), path)
