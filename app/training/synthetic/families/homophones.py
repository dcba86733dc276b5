"""The wrong kanji for a reading, as an input method offers it: 日記を呼んで."""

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
        for entry in site.lexicon.spelt_in_kanji(word.reading)[:_COMMONEST]
        if entry.lemma != word.lemma
        and set(filter(has_kanji, entry.surface)) != kanji
        and bool(entry.conjugation) == bool(word.conjugation)
        # Another verb with the same particle and noun may make as much sense.
        and not site.lexicon.phrase_count(
            site.at(-2).word.lemma, site.at(-1).word.surface, entry.lemma
        )
    ]
    if not entries or (len(word.reading) < 2 and not word.conjugation):
        return None
    return site.rng.choices(entries, [entry.frequency**0.5 for entry in entries])[0].surface


RULES = [Rule(0.9, "[#普通名詞|#動詞|@adj|#形状詞+@kanji]", _convert_wrongly)]
