"""The wrong kanji: one with the same reading (日記を呼んで) or a like shape (週未)."""

from app.correction.proposers.tables import LOOK_ALIKES
from app.text.script import has_kanji
from app.training.synthetic.rules import Rule, Site

_COMMONEST = 5


def _convert_wrongly(site: Site) -> str | None:
    word = site.at(0).word
    if not has_kanji(word.surface):
        return None
    kanji = set(filter(has_kanji, word.surface))
    entries = [
        entry
        for entry in site.usage.spelt_in_kanji(word.reading)[:_COMMONEST]
        if entry.lemma != word.lemma
        and set(filter(has_kanji, entry.surface)) != kanji
        and bool(entry.conjugation) == bool(word.conjugation)
        # Another verb with the same particle and noun may make as much sense.
        and not site.usage.phrase_count(
            site.at(-2).word.lemma, site.at(-1).word.surface, entry.lemma
        )
    ]
    if not entries or (len(word.reading) < 2 and not word.conjugation):
        return None
    return site.rng.choices(entries, [entry.frequency**0.5 for entry in entries])[0].surface


def _mistake_shape(site: Site) -> str | None:
    surface = site.at(0).word.surface
    index = site.rng.randrange(len(surface) or 1)
    others = LOOK_ALIKES.get(surface[index : index + 1])
    if not others:
        return None
    wrong = surface[:index] + site.rng.choice(others) + surface[index + 1 :]
    return None if len(wrong) < 2 or site.usage.frequency(wrong) else wrong


RULES = [
    Rule(1.0, "[#普通名詞|#動詞|@adj|#形状詞+@kanji]", _convert_wrongly),
    Rule(0.3, "[@kanji|@katakana+!#固有名詞|#数詞]", _mistake_shape),
]
