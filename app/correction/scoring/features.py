"""What the judge knows of a candidate.

Stored trees read these by name. A feature may be added anywhere, but a name never changes its
meaning, and a feature whose part a model lacks is MISSING.
"""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from app.correction.candidates import Candidate
from app.correction.scoring.categories import part_of_speech, proposer_number, string_number
from app.japanese.analysis import Analysis
from app.japanese.factors import FACTORS, sounds
from app.japanese.morphology import Word
from app.model.loading import LoadedModel
from app.neural.tagger import UNLISTED, Tagging
from app.pacing import paced
from app.text.changes import Change, common_ends
from app.text.script import HIRAGANA

MISSING = math.nan

# An adapted model appends language models, of which the trees know nothing.
_DECODER_MODELS = ("native", "corrected")
_MODELS = (*_DECODER_MODELS, *FACTORS)
_CATEGORIES = (
    *("original", "replacement", "kind", "previous_word", "next_word"),
    *("pos_previous", "pos_removed", "pos_added", "pos_next"),
)
_SHAPE = (
    *("removed", "added", "from_start", "to_end", "length", "hiragana_share", "polite"),
    *("words_removed", "words_added", "unknown_removed", "unknown_added", "names_removed"),
    *("names_added", "cost_change", "lemmas_lost", "lemmas_gained", "sound_distance"),
    *("rarest_removed", "rarest_added"),
)
_FLUENCY = ("change", "worst_before", "worst_after", "mean_after", "sentence_mean")
_TABLE = (
    *("gain", "inverse", "direct", "lexical", "count", "span"),
    *("longest_direct", "longest_count", "longest_span"),
)
_TAGGER = (
    *("start", "label", "joint", "unlisted", "faulty_least", "faulty_near", "errors"),
    *("errors_change", "faulty_after", "errors_after"),
)
_COMPARED = ("joint", "gain", "native_change", "lemmas_change", "errors_change", "overall")
_OWN = (
    *_CATEGORIES,
    *_SHAPE,
    *(f"{model}_{name}" for model in _MODELS for name in _FLUENCY),
    *_TABLE,
    *_TAGGER,
    "overall",
)
FEATURES = (*_OWN, *(f"{name}_lead_{over}" for over in ("here", "anywhere") for name in _COMPARED))
CATEGORICAL = list(range(len(_CATEGORIES)))

_COMPARED_COLUMNS = [_OWN.index(name) for name in _COMPARED]
_CHANGE_COLUMNS = [_OWN.index(f"{model}_change") for model in _MODELS]
NEARBY = 3
_HIRAGANA = re.compile(f"[{HIRAGANA}]")
_POLITE = re.compile("です|ます|ました|ません|でした")


class Scored(NamedTuple):
    """A sentence, with its tokens and their scores under each language model."""

    parsed: Analysis
    by_model: dict[str, tuple[list[str], list[float]]]

    @classmethod
    def of(cls, parsed: Analysis, model: LoadedModel) -> "Scored":
        tokens = model.tokens(parsed.text)
        decoders = zip(_DECODER_MODELS, model.decoder.language_models, strict=False)
        by_model = {name: (tokens, each.token_scores(tokens)) for name, each in decoders}
        for factor, each in model.factor_models.items():
            tokens = FACTORS[factor](parsed.words)
            by_model[factor] = tokens, each.token_scores(tokens)
        return cls(parsed, by_model)


def describe(
    before: Scored,
    candidates: Sequence[tuple[Candidate, Scored]],
    taggings: Mapping[str, Tagging],
    model: LoadedModel,
) -> NDArray[np.float32]:
    """A row of FEATURES for each candidate of one sentence."""
    if not candidates:
        return np.empty((0, len(FEATURES)), np.float32)
    own = np.array(
        [
            [
                *_form(before.parsed, after.parsed, candidate, model),
                *(number for name in _MODELS for number in _fluency(before, after, name)),
                *_table(candidate),
                *_tagger(before.parsed.text, candidate, taggings, model),
                0.0,
            ]
            for candidate, after in paced(candidates)
        ],
        np.float32,
    )
    own[:, -1] = np.nansum(own[:, _CHANGE_COLUMNS], axis=1)
    return np.hstack([own, *leads(own[:, _COMPARED_COLUMNS], [c.change for c, _ in candidates])])


def _form(
    before: Analysis, after: Analysis, candidate: Candidate, model: LoadedModel
) -> list[float]:
    text, (start, end, replacement) = before.text, candidate.change
    head, tail = common_ends([w.surface for w in before.words], [w.surface for w in after.words])
    removed = before.words[head : len(before.words) - tail]
    added = after.words[head : len(after.words) - tail]
    previous = after.words[head - 1] if head else None
    following = after.words[-tail] if tail else None
    old, new = _content(removed), _content(added)

    def rarest(words: Sequence[Word]) -> float:
        if not model.vocabulary:
            return MISSING
        counts = [model.vocabulary.frequency(word.surface) for word in words if _content([word])]
        return min(counts, default=MISSING)

    return [
        string_number(text[start:end]),
        string_number(replacement),
        proposer_number(candidate.proposer),
        string_number(previous.surface if previous else ""),
        string_number(following.surface if following else ""),
        part_of_speech(previous),
        part_of_speech(removed[0] if removed else None),
        part_of_speech(added[0] if added else None),
        part_of_speech(following),
        end - start,
        len(replacement),
        start,
        len(text) - end,
        len(text),
        len(_HIRAGANA.findall(text)) / len(text),
        _POLITE.search(text) is not None,
        len(removed),
        len(added),
        sum(not word.known for word in removed),
        sum(not word.known for word in added),
        sum(word.pos2 == "固有名詞" for word in removed),
        sum(word.pos2 == "固有名詞" for word in added),
        after.cost - before.cost,
        len(old - new),
        len(new - old),
        Levenshtein.distance(sounds(removed), sounds(added)),
        rarest(removed),
        rarest(added),
    ]


def _fluency(before: Scored, after: Scored, name: str) -> list[float]:
    if name not in before.by_model:
        return [MISSING] * len(_FLUENCY)
    (old_tokens, old), (new_tokens, new) = before.by_model[name], after.by_model[name]
    head, tail = common_ends(old_tokens, new_tokens)
    # The two tokens after an edit show whether it joins up with the rest.
    old_window, new_window = old[head : len(old) - tail + 1], new[head : len(new) - tail + 1]
    return [
        sum(new) - sum(old),
        min(old_window),
        min(new_window),
        sum(new_window) / len(new_window),
        sum(new) / len(new),
    ]


def _table(candidate: Candidate) -> list[float]:
    if (edit := candidate.from_table) is None:
        return [MISSING] * len(_TABLE)
    best, longest = edit.best, edit.longest
    return [
        edit.gain,
        best.scores[0],
        best.scores[2],
        best.scores[3],
        best.pair_count,
        best.end - best.start,
        longest.scores[2],
        longest.pair_count,
        longest.end - longest.start,
    ]


def _tagger(
    sentence: str, candidate: Candidate, taggings: Mapping[str, Tagging], model: LoadedModel
) -> list[float]:
    if model.tagger is None:
        return [MISSING] * len(_TAGGER)
    start, end, replacement = candidate.change
    tagging = taggings[sentence]
    label = unlisted = MISSING
    if (labels := tagging.labels.get(start)) is not None:
        label_id = model.tagger.label_id(candidate.change)
        unlisted = float(labels[UNLISTED])
        label = MISSING if label_id == UNLISTED else float(labels[label_id])
    errors = float(tagging.starts.sum())
    near = max(start - NEARBY, 0)
    second_look = [MISSING] * 3
    if after := taggings.get(candidate.change.apply(sentence)):
        left = float(after.starts.sum())
        faulty = after.faulty[near : start + len(replacement) + NEARBY].max(initial=0)
        second_look = [errors - left, float(faulty), left]
    return [
        float(tagging.starts[start]),
        label,
        label * float(tagging.starts[start]),
        unlisted,
        float(tagging.faulty[start : max(end, start + 1)].min()),
        float(tagging.faulty[near : end + NEARBY].max()),
        errors,
        *second_look,
    ]


def leads(scores: NDArray[np.float32], changes: Sequence[Change]) -> list[NDArray[np.float32]]:
    """How far each candidate is ahead of its best rival: one nearby, and any."""
    starts, ends = np.array([change[:2] for change in changes]).reshape(-1, 2).T
    others = ~np.eye(len(changes), dtype=bool)
    nearby = (starts[:, None] <= ends + NEARBY) & (starts <= ends[:, None] + NEARBY)
    return [
        scores
        - np.fmax.reduce(np.where(rivals[:, :, None], scores, MISSING), axis=1, initial=MISSING)
        for rivals in (others & nearby, others)
    ]


def _content(words: Sequence[Word]) -> set[str]:
    return {
        w.lemma for w in words if w.pos in {"名詞", "代名詞", "動詞", "形容詞", "形状詞", "副詞"}
    }
