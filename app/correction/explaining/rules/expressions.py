"""Errors that their text alone identifies, most of them listed in `grammar.toml`."""

import re

from app.correction.explaining.knowledge import EXPRESSIONS
from app.correction.explaining.reason import Reason
from app.correction.explaining.site import Site

_CONTEXT = 30
_TARI_LIST = re.compile("[ただ]り.+[ただ]り(?:し|す)$")
_KOTO_DESU = re.compile("(?:趣味|しゅみ|夢|ゆめ|目標)は.+ことで?$")


def fixed_expression(site: Site) -> Reason | None:
    for wrongs, right, before, after, text in EXPRESSIONS:
        if site.new not in right:
            continue
        for wrong in wrongs:
            start = site.swap_position(wrong, right)
            if (
                start is not None
                and site.is_boundary(start)
                and before.search(site.corrected, max(0, start - _CONTEXT), start)
                and after.match(site.corrected, start + len(right))
            ):
                return site.reason(text, wrong=wrong, right=right)
    return None


def sentence_pattern(site: Site) -> Reason | None:
    """The verb was changed to complete a pattern that began earlier."""
    so_far = site.corrected[: site.end]
    if re.search("[ただ]り", site.new) and _TARI_LIST.search(so_far):
        return site.reason("verb_form.tari")
    if "こと" in site.new and site.rest.startswith(("す", "です")) and _KOTO_DESU.search(so_far):
        return site.reason("modifier.koto_topic")
    return None
