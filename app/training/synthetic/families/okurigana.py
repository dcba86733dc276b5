"""Kana after a kanji, one too many or too few: 作くる, 食る."""

from app.japanese.morphology import analyse
from app.text.script import has_kanji, is_hiragana, to_hiragana
from app.training.synthetic.rules import Rule, Site


def _misplace(site: Site) -> str | None:
    word = site.at(0).word
    kanji, ending = word.base[:1], word.base[1:]
    reading = to_hiragana(word.base_reading).removesuffix(ending)
    if not has_kanji(kanji) or not is_hiragana(ending) or not word.surface.startswith(kanji):
        return None
    wrongs = []
    if len(reading) > 1:
        wrongs.append(kanji + reading[-1] + ending)
    if len(ending) > 1 and len(word.surface) > 1:
        wrongs.append(kanji + ending[1:])
    if not wrongs:
        return None
    base = site.rng.choice(wrongs)
    # The dictionary knows the permitted variants, such as 行なう and 終る.
    if len(analyse(base)) == 1:
        return None
    if len(base) > len(word.base):
        return base[:2] + word.surface[1:]
    return kanji + word.surface[2:]


RULES = [Rule(1.0, "[#動詞|@adj|#形状詞|#副詞+@kanji]", _misplace)]
