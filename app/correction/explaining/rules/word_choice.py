"""One real word in the place of another."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, takewhile
from typing import NamedTuple

from app.correction.explaining.knowledge import CONTRASTS, COUNTERS
from app.correction.explaining.reason import Reason
from app.correction.explaining.site import Site
from app.correction.explaining.word_classes import in_kana
from app.correction.proposers.tables import CONFUSIONS, VERB_PAIRS, dictionary_word
from app.japanese.conjugation import conjugate, in_same_form
from app.text.script import has_kanji

_CUE_DISTANCE = 5
_COUNTED = re.compile("([0-9一二三四五六七八九十百千何]+)(.+)")
_FAVOURS = {"くれる": "favour_received", "あげる": "favour_given", "もらう": "favour_got"}


class _Rival(NamedTuple):
    """`wrong` may stand for `right`. The text `key` applies always, or only near a cue."""

    right: str
    wrong: str
    key: str
    values: dict[str, str | dict[str, str]]
    cues: frozenset[str] = frozenset()


def counter(site: Site) -> Reason | None:
    # 一人 and 二人 are single words.
    first = site.index - (site.previous.pos2 == "数詞")
    right, wrong = (
        _COUNTED.fullmatch(side(first, site.after)) for side in (site.right, site.wrong)
    )
    if not right or not wrong or right[1] != wrong[1]:
        return None
    meant, written = (_counters().get(match[2]) for match in (right, wrong))
    if meant is None or written in (None, meant):
        return None
    return site.reason("word_choice.counter", right=right[2], things=COUNTERS[meant])


@cache
def _counters() -> dict[str, str]:
    return {
        spelling: name
        for name, entry in COUNTERS.items()
        for spelling in (name, *entry["kana"].split())
    }


def another_word(site: Site) -> Reason | None:
    for index in (site.index, site.index - 1):
        word = site.word(index)
        for rival in chain(_rivals().get(word.base, ()), _rivals().get(word.lemma, ())):
            written = _written(site, index, rival)
            if written and (reason := _contrast(site, index, rival, written)):
                return reason
    return None


def _written(site: Site, index: int, rival: _Rival) -> str | None:
    """The rival as the learner spells it, if that is what they wrote."""
    word, following = site.word(index), site.word(index + 1)
    other = dictionary_word(rival.wrong)
    # The いる of お金がいります is not the いる of 猫がいます.
    if word.conjugation.startswith("五段") and rival.right in ("いる", "着る", "変える"):
        return None
    kana = not has_kanji(word.surface) or not has_kanji(site.wrong(index, index + 1))
    for base in (rival.wrong, in_kana(rival.wrong))[: 1 + kana]:
        if not word.conjugation and site.was(index, index + 1, base):
            return base
        text = in_same_form(word, following, base, other.conjugation)
        if word.conjugation and text and site.was(index, index + 2, text):
            return base
    return None


def _contrast(site: Site, index: int, rival: _Rival, written: str) -> Reason | None:
    word, before = site.word(index), site.word(index - 1)
    values = {"right": word.base, "wrong": written, **rival.values}
    if before.lemma == "て" and before.pos2 == "接続助詞" and word.pos2 == "非自立可能":
        # As helping verbs, ある, いる and the verbs of giving mean something else.
        if {rival.right, rival.wrong} == {"ある", "いる"}:
            return site.reason("tense.te_aru" if rival.right == "ある" else "tense.te_iru")
        if rival.right in _FAVOURS and rival.wrong in _FAVOURS:
            return site.reason(f"word_choice.{_FAVOURS[rival.right]}", **values)
        if rival.right in ("行く", "来る", "見る", "帰る"):
            return None
    if rival.key.startswith("transitivity") and _may_be_potential(site, index, rival):
        return None
    if not rival.cues:
        return site.reason(rival.key, **values)
    for near in reversed(site.words[max(0, index - _CUE_DISTANCE) : index + 2]):
        if near.lemma in rival.cues and len(near.surface) + has_kanji(near.surface) > 1:
            return site.reason(rival.key, noun=near.surface, **values)
    return None


def _may_be_potential(site: Site, index: int, rival: _Rival) -> bool:
    """入れる is also "can enter", and 切れる "can cut"."""
    potential = conjugate(rival.wrong, dictionary_word(rival.wrong).conjugation, "potential")
    if potential != rival.right or site.word(index + 1).lemma in ("て", "たい"):
        return False
    if rival.key == "transitivity.transitive":
        clause = takewhile(lambda word: word.pos != "動詞", reversed(site.words[:index]))
        return all(word.surface != "を" for word in clause)
    endings = site.words[index : site.past_endings(index + 1)]
    return any(word.lemma in ("ず", "ない") for word in endings)


@cache
def _rivals() -> dict[str, list[_Rival]]:
    """By the right word, in kanji and in kana."""
    rivals = defaultdict(list)
    for rival in _all_rivals():
        for spelling in {rival.right, in_kana(rival.right)}:
            rivals[spelling].append(rival)
    return dict(rivals)


def _all_rivals() -> Iterator[_Rival]:
    for intransitive, transitive in VERB_PAIRS:
        yield _Rival(intransitive, transitive, "transitivity.intransitive", {})
        yield _Rival(transitive, intransitive, "transitivity.transitive", {})
    for group in CONTRASTS:
        for right, use in group.items():
            for wrong in (other for other in group if other != right):
                uses: dict[str, str | dict[str, str]] = {"use": use, "other_use": group[wrong]}
                yield _Rival(right, wrong, "word_choice.contrast", uses)
    for right, wrongs, cues in CONFUSIONS:
        for wrong in wrongs:
            yield _Rival(right, wrong, "word_choice.collocation", {}, cues)
