"""Simplified or traditional Chinese characters in place of the Japanese ones: 勉强, 大學."""

from app.correction.proposers.tables import CHINESE_FORMS
from app.training.synthetic.rules import Rule, Site


def _write_in_chinese(site: Site) -> str | None:
    surface = site.at(0).word.surface
    index = site.rng.randrange(len(surface) or 1)
    forms = CHINESE_FORMS.get(surface[index : index + 1])
    if not forms:
        return None
    return surface[:index] + site.rng.choice(forms) + surface[index + 1 :]


RULES = [Rule(0.5, "[@kanji+!#固有名詞]", _write_in_chinese)]
