"""Errors that `grammar.toml` describes by their text alone."""

from app.correction.explaining.knowledge import EXPRESSIONS
from app.correction.explaining.reason import Reason
from app.correction.explaining.site import Site

_CONTEXT = 30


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
