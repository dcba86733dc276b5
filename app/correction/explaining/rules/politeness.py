"""ます and です in the middle of a sentence."""

import re

from app.correction.explaining.reason import Reason
from app.correction.explaining.site import Site
from app.correction.explaining.word_classes import starts_noun

_POLITE = re.compile("(ます|ました|ません|です|でした)$")
_TAKES_PLAIN = re.compile(
    "と(思|おも|考え|かんがえ)|かもしれ|かどうか|でしょう|だろう|んです|のです|そうです|らしい"
    "|よう[にでなだ]|みたい|だけ|なら|べき|の[はがを]|まで"
)
_LABELS = {
    "と思": "と思う",
    "とおも": "とおもう",
    "と考え": "と考える",
    "とかんがえ": "とかんがえる",
    "かもしれ": "かもしれない",
    "ようで": "ようです",
}


def plain_inside_sentence(site: Site) -> Reason | None:
    first, stop = site.phrase()
    # でしょう and らしい count as endings, but here they are what follows.
    for index in range(site.after, stop + 1):
        wrong, right = site.wrong(first, index), site.right(first, index)
        last = site.word(index - 1)
        if not _POLITE.search(wrong) or _POLITE.search(right):
            continue
        if not last.form.startswith(("終止形", "連体形")):
            continue
        if "いでした" in wrong or len(_POLITE.sub("", wrong)) > len(right):
            return None
        if match := _TAKES_PLAIN.match(site.corrected, site.offset(index)):
            ending = _LABELS.get(match[0], match[0])
        elif starts_noun(site.word(index)):
            ending = site.right(index, index + 1 + (site.word(index).pos == "接頭辞"))
        elif site.word(index).surface in ("と", "か") and site.word(index + 1).pos == "動詞":
            return site.reason("politeness.reported", wrong=wrong, right=right)
        else:
            return site.reason("politeness.plain", wrong=wrong, right=right)
        return site.reason("politeness.plain_before", wrong=wrong, right=right, ending=ending)
    return None
