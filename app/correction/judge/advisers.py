"""The models whose opinions the judge weighs."""

from dataclasses import dataclass
from pathlib import Path

from app.japanese.factors import FACTORS
from app.japanese.vocabulary import Vocabulary
from app.neural.tagger import Tagger
from app.smt.decoder import Decoder
from app.smt.language_model import LanguageModel
from app.smt.tokenisers import Tokenisation

JUDGE_FOLDER = "judge"
TREES = "trees.txt"
TEXTBOOK = "textbook.json"
TAGGER = "tagger.npz"
VOCABULARY = "vocabulary.txt.gz"


@dataclass(frozen=True)
class Advisers:
    """A judge may do without any of them but the decoder."""

    decoder: Decoder
    tokenisation: Tokenisation
    views: dict[str, LanguageModel]
    tagger: Tagger | None
    vocabulary: Vocabulary | None

    @classmethod
    def load(cls, folder: Path, decoder: Decoder, tokenisation: Tokenisation) -> "Advisers":
        paths = {view: view_path(folder, view) for view in FACTORS}
        return cls(
            decoder,
            tokenisation,
            {view: LanguageModel(path) for view, path in paths.items() if path.exists()},
            Tagger.load(folder / TAGGER) if (folder / TAGGER).exists() else None,
            Vocabulary.load(folder / VOCABULARY) if (folder / VOCABULARY).exists() else None,
        )


def view_path(folder: Path, view: str) -> Path:
    return folder / f"{view}.klm"
