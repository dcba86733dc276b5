"""The candidates of a model that has no judge: the decoder's best path."""

import math
from collections import defaultdict

from app.correction.candidates import Candidate
from app.grammar.kind import Trait
from app.japanese.alignment import changes_between
from app.model.loading import LoadedModel
from app.smt.tokenisers import detokenise
from app.text.changes import Change

_N_BEST = 10
# Such a model knows only its operator's pairs, and their house style is theirs to teach.
_STYLE: frozenset[Trait] = frozenset({"politeness", "script", "commas"})


def best_path(model: LoadedModel, sentence: str) -> list[Candidate]:
    """The best path's changes, then their rivals, each with its n-best posterior."""
    translations = model.decoder.n_best(model.tokens(sentence), _N_BEST)
    best = changes_between(sentence, detokenise(translations[0].tokens))
    if not best:
        return []
    odds = [math.exp(each.score - translations[0].score) for each in translations]
    posterior: defaultdict[Change, float] = defaultdict(float)
    for translation, weight in zip(translations, odds, strict=True):
        for change in changes_between(sentence, detokenise(translation.tokens)):
            posterior[change] += weight / sum(odds)
    chosen = [Candidate(c, "best_path", min(posterior.pop(c), 1.0), _STYLE) for c in best]
    return chosen + [
        Candidate(rival, "rival", min(share, each.confidence), _STYLE)
        for each in chosen
        for rival, share in posterior.items()
        if rival[:2] == each.change[:2]
    ]
