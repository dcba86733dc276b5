"""What native text says about words: how common they are, and which go together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, Self

from app.japanese.conjugation import is_potential
from app.japanese.morphology import Word
from app.text.script import has_kanji

Ending = Literal["state", "passive", "polite"]

CASE_PARTICLES = ("が", "を", "に", "で", "と", "へ", "から")

_CONTENT = frozenset(["名詞", "代名詞", "動詞", "形容詞", "形状詞", "副詞", "接続詞", "感動詞"])
_NOMINAL = frozenset(["名詞", "代名詞", "接尾辞"])
# These change which particles a verb takes.
_VOICES = frozenset(["れる", "られる", "せる", "させる", "たい"])


class Spelling(NamedTuple):
    """One spelling of one form of a word."""

    surface: str
    reading: str
    lemma: str
    pos: str
    base: str
    conjugation: str
    is_name: bool
    frequency: int


class Usage:
    def __init__(self, entries: Iterable[Spelling], phrases: Mapping[str, int]) -> None:
        """`phrases` counts "noun particle predicate", "noun noun" and "verb+ending"."""
        self.entries = sorted(entries, key=lambda entry: (-entry.frequency, entry))
        self._phrases = Counter(phrases)

    @classmethod
    def build(cls, sentences: Iterable[Sequence[Word]], min_count: int = 3) -> Self:
        seen: Counter[Word] = Counter()
        phrases: Counter[str] = Counter()
        for words in sentences:
            seen.update(words)
            phrases.update(_phrases_of(words))
        spellings: Counter[tuple[str, str, str, str, str, str, bool]] = Counter()
        for w, count in seen.items():
            if w.pos in _CONTENT and w.pos2 != "数詞":
                is_name = w.pos2 == "固有名詞"
                key = (w.surface, w.reading, w.lemma, w.pos, w.base, w.conjugation, is_name)
                spellings[key] += count
        return cls(
            (Spelling(*key, count) for key, count in spellings.items() if count >= min_count),
            {phrase: count for phrase, count in phrases.items() if count >= min_count},
        )

    def frequency(self, surface: str) -> int:
        return self._frequencies[surface]

    def spelt_in_kanji(self, reading: str) -> Sequence[Spelling]:
        """The words with this katakana reading, commonest first. Names are left out."""
        return self._by_reading.get(reading, ())

    def phrase_count(self, noun: str, particle: str, predicate: str) -> int:
        """How often the three lemmas stood in a row. An empty noun stands for any."""
        return self._phrases[f"{noun} {particle} {predicate}"]

    def particle_share(self, particle: str, predicate: str) -> float | None:
        """The particle's share of those right before the predicate; None for a rare predicate."""
        total = sum(self.phrase_count("", other, predicate) for other in CASE_PARTICLES)
        return self.phrase_count("", particle, predicate) / total if total else None

    def ending_count(self, verb: str, ending: Ending) -> int:
        """How often the verb, or the noun with する, went on in this way."""
        return self._phrases[f"{verb}+{ending}"]

    def is_compound(self, first: str, second: str) -> bool:
        return f"{first} {second}" in self._phrases

    @cached_property
    def _frequencies(self) -> Counter[str]:
        frequencies: Counter[str] = Counter()
        for entry in self.entries:
            frequencies[entry.surface] += entry.frequency
        return frequencies

    @cached_property
    def _by_reading(self) -> dict[str, list[Spelling]]:
        by_reading = defaultdict(list)
        for entry in self.entries:
            if entry.reading and not entry.is_name and has_kanji(entry.surface):
                by_reading[entry.reading].append(entry)
        return dict(by_reading)


def _phrases_of(words: Sequence[Word]) -> list[str]:
    phrases = []
    for i in range(1, len(words)):
        noun, word = words[i - 1], words[i]
        if word.pos == "動詞" and (ending := _ending(words[i + 1 : i + 3])):
            verb = noun if word.lemma == "為る" and noun.pos == "名詞" else word
            phrases.append(f"{verb.lemma}+{ending}")
        if noun.pos not in _NOMINAL:
            continue
        if word.pos == "名詞":
            phrases.append(f"{noun.lemma} {word.lemma}")
        elif word.pos2 == "格助詞" and word.surface in CASE_PARTICLES:
            predicate = _plain_predicate(words[i + 1 : i + 4])
            if predicate:
                frame = f" {word.surface} {predicate}"
                phrases += [frame, noun.lemma + frame]
    return phrases


def _ending(words: Sequence[Word]) -> Ending | None:
    match [word.lemma for word in words]:
        case ["て", "居る"] | ["てる", *_]:
            return "state"
        case ["れる" | "られる", *_]:
            return "passive"
        case ["ます", *_]:
            return "polite"
    return None


def _plain_predicate(words: Sequence[Word]) -> str | None:
    """The lemma of an active predicate at the start of `words`; 勉強 stands for 勉強する."""
    if len(words) < 2 or is_potential(words[0]) or any(w.lemma in _VOICES for w in words[1:]):
        return None
    first = words[0]
    is_verbal_noun = first.pos == "名詞" and words[1].lemma == "為る"
    return first.lemma if is_verbal_noun or first.pos in ("動詞", "形容詞", "形状詞") else None
