"""Indexes the words of native text as the vocabulary that a model carries."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from app.japanese.conjugation import paradigm
from app.japanese.usage import Spelling, Usage
from app.japanese.vocabulary import Conjugable, Index, Rows, Vocabulary, sound_keys
from app.text.script import has_kanji, is_hiragana, is_katakana, to_hiragana

_WORDS_PER_READING = 12
_WORDS_PER_ROOT = 5
_COMMON_IN_HIRAGANA = 30


def index_words(usage: Usage) -> Vocabulary:
    entries = usage.entries
    katakana: Counter[str] = Counter()
    hiragana: Counter[str] = Counter()
    for entry in entries:
        if is_katakana(entry.surface):
            katakana[entry.surface] += entry.frequency
        elif not entry.is_name and is_hiragana(kana := to_hiragana(entry.reading)):
            hiragana[kana] += entry.frequency
    common = {w: count for w, count in hiragana.items() if count >= _COMMON_IN_HIRAGANA and w[1:]}
    return Vocabulary.of(
        {
            Index.FREQUENCY: {e.surface: [[usage.frequency(e.surface)]] for e in entries},
            Index.READING: _by_reading(usage),
            Index.ROOT: _by_root(entries),
            Index.OKURIGANA: _by_kanji(entries),
            Index.KATAKANA: _by_sound(katakana),
            Index.HIRAGANA: _by_sound(common),
        }
    )


def _by_reading(usage: Usage) -> Mapping[str, Rows]:
    return {
        entry.reading: [(each.surface, each.lemma) for each in words[:_WORDS_PER_READING]]
        for entry in usage.entries
        if (words := usage.spelt_in_kanji(entry.reading))
    }


def _by_root(entries: Sequence[Spelling]) -> Mapping[str, Rows]:
    frequencies: Counter[tuple[str, str]] = Counter()
    for entry in entries:
        if paradigm(entry.base, entry.conjugation):
            frequencies[entry.base, entry.conjugation] += entry.frequency
            # Beginners write in kana what natives write in kanji.
            kana = _in_kana(entry)
            if kana and kana != entry.base:
                frequencies[kana, entry.conjugation] += entry.frequency
    by_root: dict[str, list[Conjugable]] = defaultdict(list)
    for (base, conjugation), frequency in frequencies.most_common():
        is_ichidan = "一段" in conjugation and len(base) > 2
        for root in {base[:-1], base[:-2] if is_ichidan and has_kanji(base[:-2]) else base[:-1]}:
            if root and len(by_root[root]) < _WORDS_PER_ROOT:
                by_root[root].append(Conjugable(base, conjugation, frequency))
    return by_root


def _in_kana(entry: Spelling) -> str | None:
    """The dictionary form in kana, unless the root's reading changes, as 来る's does."""
    root = entry.base[:-1]
    if entry.conjugation == "カ行変格" or not entry.surface.startswith(root):
        return None
    reading = to_hiragana(entry.reading).removesuffix(entry.surface[len(root) :])
    return reading + entry.base[-1]


def _by_kanji(entries: Sequence[Spelling]) -> Mapping[str, Rows]:
    by_kanji: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
    for entry in entries:
        kanji, ending = entry.surface[0], entry.surface[1:]
        if has_kanji(kanji) and is_hiragana(ending):
            by_kanji[kanji][ending, to_hiragana(entry.reading).removesuffix(ending)] = None
    return by_kanji


def _by_sound(frequencies: Mapping[str, int]) -> Mapping[str, Rows]:
    by_sound = defaultdict(list)
    for word, frequency in frequencies.items():
        for key in sound_keys(word):
            by_sound[key].append((word, frequency))
    return by_sound
