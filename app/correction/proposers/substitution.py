"""Another word or character in the same form."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from app.correction.proposers.spot import Spot
from app.correction.proposers.tables import (
    CHINESE_FORMS,
    CONFUSIONS,
    LOOK_ALIKES,
    VERB_PAIRS,
    dictionary_word,
)
from app.japanese.conjugation import in_same_form
from app.text.changes import Change
from app.text.script import has_kanji, to_hiragana

_HOMOPHONES = 4
_JAPANESE_FORMS = {form: kanji for kanji, forms in CHINESE_FORMS.items() for form in forms}
_MEANT_BY_SHAPE = {
    wrong: [right for right, others in LOOK_ALIKES.items() if wrong in others]
    for wrong in "".join(LOOK_ALIKES.values())
}


def _partners() -> dict[str, list[str]]:
    partners = defaultdict(list)
    for intransitive, transitive in VERB_PAIRS:
        partners[intransitive].append(transitive)
        partners[transitive].append(intransitive)
    return dict(partners)


_PARTNERS = _partners()
_SIBLINGS = {
    "有る": ["いる"],
    "居る": ["ある"],
    "上げる": ["くれる", "もらう"],
    "呉れる": ["あげる", "もらう"],
    "貰う": ["くれる", "あげる"],
    "行く": ["来る"],
    "来る": ["行く"],
    "貸す": ["借りる"],
    "借りる": ["貸す"],
}


def japanese_forms(spot: Spot) -> Iterator[Change]:
    for index in range(spot.start, spot.end):
        if kanji := _JAPANESE_FORMS.get(spot.sentence[index]):
            yield Change(index, index + 1, kanji)


def look_alikes(spot: Spot) -> Iterator[Change]:
    """Only those that make a word of the vocabulary with a neighbouring character or two."""
    sentence = spot.sentence
    for index in range(spot.start, spot.end):
        for right in _MEANT_BY_SHAPE.get(sentence[index], ()):
            words = (
                sentence[max(0, index - before) : index]
                + right
                + sentence[index + 1 : index + 1 + after]
                for before in range(4)
                for after in range(4)
            )
            if any(len(word) > 1 and spot.vocabulary.frequency(word) for word in words):
                yield Change(index, index + 1, right)


def partner_verbs(spot: Spot) -> Iterator[Change]:
    return _swaps(spot, _PARTNERS)


def confusable_words(spot: Spot) -> Iterator[Change]:
    for index, offset in spot.touched:
        word = spot.words[index]
        near = {other.lemma for other in spot.words[max(0, index - 3) : index + 2]}
        for confusion in CONFUSIONS:
            if word.base in confusion.wrong and not near.isdisjoint(confusion.cues):
                yield from _swap(spot, index, offset, confusion.right)
    yield from _swaps(spot, _SIBLINGS)


def homophones(spot: Spot) -> Iterator[Change]:
    for index, offset in spot.touched:
        # A wrong conversion often falls apart into two words: 先/正.
        for words in (spot.words[index : index + 1], spot.words[index : index + 2]):
            text = "".join(word.surface for word in words)
            if not all(has_kanji(word.surface) and word.pos3 != "人名" for word in words):
                continue
            entries = spot.vocabulary.spelt_in_kanji("".join(word.reading for word in words))
            surfaces = [surface for surface, lemma in entries if lemma != words[0].lemma]
            for surface in list(dict.fromkeys(surfaces))[:_HOMOPHONES]:
                yield Change(offset, offset + len(text), surface)


def _swaps(spot: Spot, others: Mapping[str, Sequence[str]]) -> Iterator[Change]:
    for index, offset in spot.touched:
        word = spot.words[index]
        if word.pos == "動詞":
            for base in others.get(word.base) or others.get(word.lemma, ()):
                yield from _swap(spot, index, offset, base)


def _swap(spot: Spot, index: int, offset: int, base: str) -> Iterator[Change]:
    word, following, other = spot.words[index], spot.word(index + 1), dictionary_word(base)
    if not has_kanji(word.surface):
        base = to_hiragana(other.base_reading)
    if text := in_same_form(word, following, base, other.conjugation):
        length = len(word.surface) + len(following.surface if following else "")
        yield Change(offset, offset + length, text)
