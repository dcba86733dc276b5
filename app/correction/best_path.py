"""Proposals of a model that has no judge: the decoder's best path."""

import math
from collections import defaultdict

from app.correction.diffing import changes_between
from app.correction.edits import Proposal
from app.smt.decoder import Decoder
from app.smt.tokenisers import Tokenisation, detokenise, tokenise
from app.text.changes import Change

_N_BEST = 10


class BestPath:
    def __init__(self, decoder: Decoder, tokenisation: Tokenisation) -> None:
        self._decoder = decoder
        self._tokenisation = tokenisation

    def propose(self, sentence: str) -> list[Proposal]:
        """The best path's changes, then their rivals, each with its n-best posterior."""
        translations = self._decoder.n_best(tokenise(sentence, self._tokenisation), _N_BEST)
        best = changes_between(sentence, detokenise(translations[0].tokens))
        if not best:
            return []
        odds = [math.exp(each.score - translations[0].score) for each in translations]
        posterior: defaultdict[Change, float] = defaultdict(float)
        for translation, weight in zip(translations, odds, strict=True):
            for change in changes_between(sentence, detokenise(translation.tokens)):
                posterior[change] += weight / sum(odds)
        chosen = [Proposal(change, min(posterior.pop(change), 1.0)) for change in best]
        # A rival never outranks the best path, and so can only be its alternative.
        return chosen + [
            Proposal(rival, min(share, confidence))
            for change, confidence in chosen
            for rival, share in posterior.items()
            if rival[:2] == change[:2]
        ]
