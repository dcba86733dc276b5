"""How likely a text is."""

from app.smt.language_model import LanguageModel
from app.smt.tokenisers import Tokenisation, tokenise
from app.text.sentences import EDGE


class Fluency:
    """Log10 probabilities by a model's first language model, which adapting never changes."""

    def __init__(self, model: LanguageModel, tokenisation: Tokenisation) -> None:
        self._model = model
        self._tokenisation = tokenisation

    def anywhere(self, text: str) -> float:
        """That the text starts at a given place in running text."""
        # After an unknown token the model has no context to go by.
        opening = [] if text.startswith(EDGE) else ["<unk>"]
        scores = self._model.token_scores(opening + tokenise(text.strip(EDGE), self._tokenisation))
        return sum(scores[len(opening) : None if text.endswith(EDGE) else -1])

    def of(self, sentence: str) -> float:
        return sum(self._model.token_scores(tokenise(sentence, self._tokenisation)))
