"""Verbs and adjectives conjugated anew to fit the ending that the learner gave them.

The analyser misreads a wrong form, so words are found by the letters of their root instead.
"""

import math
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from app.grammar.suspect_span import SuspectSpan
from app.japanese.conjugation import paradigm
from app.japanese.vocabulary import Conjugable
from app.text.changes import Change
from app.text.script import has_kanji, is_hiragana

_LONGEST_ROOT = 5
_BEST = 4
_STRAY = "[ぁ-ん]{0,3}?"


def _endings(table: Mapping[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(_STRAY + ending), template) for ending, template in table.items()]


# What the learner's word ends in, and the form that it calls for.
_VERB_ENDINGS = _endings(
    {
        "[てで](?!す|した|しょ)": "{te}",
        "[ただ](?![いくかが])": "{past}",
        "(?=ま[すしせ])": "{before_masu}",
        "(?=な[いかくけ])": "{before_nai}",
        "(?=た[いくかが]|ながら|すぎ|やす|にく|なさい|そう|方|に[行来いき])": "{stem}",
        "(?=こと|つもり|前|まえ|ため|の[がはをで])": "{dictionary}",
        "(?=と思|と、|よう[にな]|でしょう|かも)": "{dictionary}",
        "(?=こと[がは]あ|後|あと|[ほ方]う?が|ばかり|まま)": "{past}",
        "(?=くださ|下さ|いま|いる|から|み[まるたて]|しま[いっう]|[もは]い)": "{te}",
        "ば": "{conditional}",
        "[よろお]う": "{volitional}",
        "ら?れ(?=[るまなたて])": "{potential_stem}",
        "れ(?=[るまなたて])": "{passive_stem}",
        "せ(?=[るまなたてら])": "{causative_stem}",
        "じゃ(?:ないです|ありません)": "{before_masu}ません",
        "です": "{polite}",
        "でした": "{before_masu}ました",
    }
)
_ADJECTIVE_ENDINGS = _endings(
    {
        "(?:でした|だったです)": "{past}です",
        "(?:かっ?|だっ|でし)た": "{past}",
        "(?=な[いかくりるっれ]|ありま|[しす][てまる])": "{adverbial}",
        "[てでと](?!す|した|しょ)": "{te}",
        "(?=すぎ|過ぎ|そう|さ)": "{stem}",
        "ば": "{conditional}",
        "(?=です|と思|から)": "{dictionary}",
        "(?=[^ぁ-ん])": "{adverbial}",
    }
)


def reconjugations(suspect: SuspectSpan) -> list[Change]:
    scores: dict[Change, tuple[float, int]] = {}
    for start, root, words in _roots_near(suspect):
        for word in words:
            forms = _forms(word.base, word.conjugation)
            for ending, template in _ADJECTIVE_ENDINGS if "adverbial" in forms else _VERB_ENDINGS:
                match = ending.match(suspect.sentence, start + len(root))
                if not match:
                    continue
                text, written = template.format_map(forms), suspect.sentence[start : match.end()]
                if text != written and text.startswith(root[0]):
                    # A long root that matches is evidence in itself.
                    change = Change(start, match.end(), text).trimmed(suspect.sentence)
                    cost = 0.5 * Levenshtein.distance(text, written) + suspect.misfit(change)
                    cost -= len(root) + has_kanji(root)
                    score = (cost - 0.35 * math.log(word.frequency), start)
                    scores[change] = min(score, scores.get(change, score))
    return sorted(scores, key=scores.__getitem__)[:_BEST]


def _roots_near(suspect: SuspectSpan) -> Iterator[tuple[int, str, list[Conjugable]]]:
    for end in range(max(1, suspect.start - 2), min(suspect.end + 1, len(suspect.sentence))):
        for start in range(max(0, end - _LONGEST_ROOT), end):
            root = suspect.sentence[start:end]
            # One kana is the root of too many verbs, unless a word begins there.
            is_telling = len(root) > 1 or has_kanji(root) or start in suspect.parsed.boundaries
            if is_telling and is_hiragana(suspect.sentence[end]):
                yield start, root, suspect.vocabulary.with_root(root)


@lru_cache(maxsize=20_000)
def _forms(base: str, conjugation: str) -> dict[str, str]:
    forms = dict(paradigm(base, conjugation))
    if "passive" in forms:
        forms |= {"before_masu": forms["polite"][:-2], "before_nai": forms["negative"][:-2]}
        for voice in ("potential", "passive", "causative"):
            forms[voice + "_stem"] = forms.get(voice, forms["passive"])[:-1]
    return forms
