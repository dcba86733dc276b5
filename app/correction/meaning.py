"""Whether a fix changes what the sentence says, although nothing in the sentence calls for it.

A faulty phrase is often cut into the wrong words. So where the written side must show that
something was meant, a trace of it in the spelling is enough.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from app.correction.fix import Fix
from app.japanese.analysis import Analysis
from app.japanese.conjugation import is_potential
from app.japanese.lexicon import CLASSES, is_a, mentions
from app.japanese.morphology import Word
from app.japanese.word_classes import is_noun, starts_noun
from app.text.script import is_hiragana

CLOSE = r"(?:[んの](?:です|だ)|です|でしょう?|[かねよがの]|から|けど)*[。！？]*$"
"""What may follow the last predicate."""

_PAST = re.compile(rf"(?:た|[んい]だ){CLOSE}")
_POLITE_PRESENT = re.compile("(?<![たんの])です。$|ます。$")
_ENDS_IN_SOU = re.compile("そう(?:です|だ)。")
_TRACE_OF_NEGATION = re.compile("な[いかくけきさしっ]|ませ|せん|ず|無|[らわかがさたばま]な")
_NONE_AT_ALL = re.compile("(?:[何誰度]|どこ|だれ|なに)[にへで]?も")
_ADDS_ONGOING = re.compile("[てで]いる?$")
_PASSIVE, _CAUSATIVE = ("れる", "られる"), ("せる", "させる")
_SUBJECT, _PARTNER = ("が", "は"), ("に", "から")


def shifts_polarity(fix: Fix) -> bool:
    was, will_be = _is_negative(fix.written), _is_negative(fix.fixed)
    if was == will_be or _TRACE_OF_NEGATION.search(
        _spelling(fix.written if will_be else fix.fixed)
    ):
        return False
    earlier = fix.before.text[: fix.change.start]
    return was or not (mentions(earlier, "negative_cue") or _NONE_AT_ALL.search(earlier))


def _is_negative(words: Sequence[Word]) -> bool:
    return any(
        word.lemma in ("ない", "無い") or (word.lemma == "ず" and before.form.startswith("未然形"))
        for before, word in pairwise(words)
    )


def shifts_tense(fix: Fix) -> bool:
    """Of the last predicate. Before it, the construction sets the tense, and not the writer."""
    was, will_be = _ends_in_the_past(fix.before), _ends_in_the_past(fix.after)
    if fix.after.predicates[-1:] > [fix.index + 1]:
        return False
    if was == will_be:
        return not will_be and _settles_on_the_present(fix)
    written = fix.before
    if was:
        if "まだ" in written.text and any(word.lemma == "居る" for word in fix.fixed):
            return False  # まだしませんでした for まだしていません
        is_meant = "た" in fix.old or written.text.count("た") == fix.after.text.count("た")
        is_sure = bool(re.search(rf"[しっ]た{CLOSE}", written.text))
        if is_sure or (is_meant and _sets_the_time(fix, "any_past_time")):
            return not _PAST.search(fix.after.text) and not _sets_the_time(fix, "future_cue")
        return False
    was_present = written.text.rstrip("か。！？").endswith(("す", "ん", "る", "い"))
    if not was_present or fix.after.text.count("た") <= written.text.count("た"):
        return False
    return _sets_the_time(fix, "future_time") or not (
        _sets_the_time(fix, "past_cue") or _follows_a_past_clause(written, fix.index)
    )


def _settles_on_the_present(fix: Fix) -> bool:
    """きのう行きたです is broken, but 行きたいです is not what was meant."""
    text = fix.after.text
    return (
        (fix.after.predicates[-1:] <= [fix.index] or fix.after.word(fix.index + 1).lemma == "です")
        and bool(_POLITE_PRESENT.search(text))
        and _sets_the_time(fix, "past_time")
        and not any(mentions(text, cues) for cues in ("time_limit", "future_cue"))
    )


def _ends_in_the_past(parsed: Analysis) -> bool:
    return bool(_PAST.search(parsed.text)) and any(word.lemma == "た" for word in parsed.words[-7:])


def _sets_the_time(fix: Fix, cues: str) -> bool:
    """In 昨日の宿題 and 先週借りた本, the word of time belongs to the noun."""
    parsed = fix.before
    for index in _found(parsed, cues, fix.change.start):
        if parsed.word(index + 1).surface == "の":
            if not is_a(parsed.word(index + 2), "time", "clock", "past_cue"):
                continue
            index += 2
        predicate = next((at for at in parsed.predicates if at > index), None)
        is_apart = parsed.word(index + 1).surface in ("は", "、")
        if predicate is None or is_apart or not _modifies_a_noun(parsed, predicate):
            return True
    return False


def _found(parsed: Analysis, name: str, end: int) -> Iterator[int]:
    """By their spelling, for the dictionary cuts up words in kana. Yields each one's last word."""
    for cue in CLASSES[name]:
        for found in re.finditer(cue, parsed.text[:end]) if cue in parsed.text else ():
            if parsed.is_boundary(found.start()) or not is_hiragana(cue):
                yield parsed.index_at(found.end() - 1)


def _modifies_a_noun(parsed: Analysis, predicate: int) -> bool:
    stop = parsed.past_endings(predicate + 1)
    if parsed.word(stop - 1).lemma == "て" and parsed.word(stop).pos2 == "非自立可能":
        stop = parsed.past_endings(stop + 1)
    is_attributive = parsed.word(stop - 1).form.startswith(("連体形", "終止形"))
    noun = parsed.word(stop)
    return is_attributive and starts_noun(noun) and not is_a(noun, "time", "past_cue")


def _follows_a_past_clause(parsed: Analysis, stop: int) -> bool:
    return any(
        word.lemma == "た" and not starts_noun(following)
        for word, following in pairwise(parsed.words[: stop + 1])
    )


def shifts_aspect(fix: Fix) -> bool:
    """待ちます is as right as 待っています, unless the verb or a word of time says otherwise."""
    if not _ADDS_ONGOING.search(fix.new) or re.search("[てで]", fix.old):
        return False
    is_a_state = any(is_a(word, "stative") for word in fix.fixed)
    return not (is_a_state or mentions(fix.before.text, "duration_cue"))


def shifts_voice(fix: Fix) -> bool:
    """The particles of the clause must call for the other voice."""
    if _drops_ability(fix):
        return True
    was, will_be = _voices(fix.written), _voices(fix.fixed)
    if was == will_be or any(map(is_potential, [*fix.written, *fix.fixed])):
        return False
    predicate = fix.predicate()
    agents = _people(fix.marked(predicate, *_PARTNER))
    if was and not will_be:
        return bool(agents) and "passive" in was
    if was or re.search("[れせ]", _spelling(fix.written)) or agents:
        return False
    is_acted_on = any(
        not _people([noun]) for noun in fix.marked(predicate, *_SUBJECT, "も", "に", "で")
    )
    is_made_to = "causative" in will_be and fix.marked(predicate, "を")
    is_reported = fix.after.word((predicate or 0) - 1).surface == "と"
    return not (is_acted_on or is_made_to or is_reported or fix.marked(predicate, "が"))


def _drops_ability(fix: Fix) -> bool:
    """A potential that is wrongly formed, as in 食べれるます, is still a potential."""
    able = {word.lemma for word in fix.written if is_potential(word) and "れ" in word.surface}
    return "れ" not in _spelling(fix.fixed) and any(
        word.lemma in able and "一段" in word.conjugation and not is_potential(word)
        for word in fix.fixed
    )


def _voices(words: Sequence[Word]) -> set[str]:
    lemmas = {word.lemma for word in words if word.pos == "助動詞"}
    voices = {"passive": _PASSIVE, "causative": _CAUSATIVE}
    return {name for name, endings in voices.items() if lemmas.intersection(endings)}


def shifts_roles(fix: Fix) -> bool:
    return _swaps_doer_and_partner(fix) or _turns_a_gift_away(fix) or _moves_an_end(fix)


def _swaps_doer_and_partner(fix: Fix) -> bool:
    """先生に教えます and 先生が教えます are both right, and only the writer knows which is true."""
    becomes_subject = fix.old in _PARTNER and fix.new in _SUBJECT
    if not (becomes_subject or (fix.old in _SUBJECT and fix.new in (*_PARTNER, "を"))):
        return False
    noun, predicate = fix.after.word(fix.index - 1), fix.predicate(following=True)
    if predicate is None or not _people([noun]) or fix.after.word(predicate).pos != "動詞":
        return False
    verbs = fix.after.words[predicate : predicate + 4]
    if becomes_subject:
        return not any(word.lemma in ("呉れる", "下さる", "居る", "来る") for word in verbs)
    has_a_subject = any(
        is_noun(word) and particle.surface in _SUBJECT
        for word, particle in pairwise(fix.after.words[:predicate])
    )
    return not (
        has_a_subject or _voices(verbs) or any(w.lemma in ("貰う", "頂く", "成る") for w in verbs)
    )


def _turns_a_gift_away(fix: Fix) -> bool:
    """くれる is right for whatever comes to the writer or their family from outside."""
    had, has = (any(word.lemma == "呉れる" for word in side) for side in (fix.written, fix.fixed))
    if not had or has:
        return False
    predicate = fix.predicate()
    givers, receivers = fix.marked(predicate, *_SUBJECT), fix.marked(predicate, "に")
    comes_home = any(is_a(noun, "speaker", "family_member") for noun in receivers)
    return comes_home and any(not is_a(noun, "speaker") for noun in _people(givers))


def _moves_an_end(fix: Fix) -> bool:
    """五時で終わる says until when, and 五時に終わる when. Both are right."""
    predicate = fix.predicate(following=True)
    return (
        (fix.old, fix.new) == ("で", "に")
        and predicate is not None
        and is_a(fix.after.word(fix.index - 1), "clock", "bare_time")
        and any(
            is_a(word, "closing_verb") for word in fix.after.words[predicate - 1 : predicate + 1]
        )
    )


def shifts_evidence(fix: Fix) -> bool:
    """忙しいそうです is what the writer heard, and 忙しそうです what they see."""
    text, (start, end, _) = fix.before.text, fix.change
    if not _ENDS_IN_SOU.match(text, end) or mentions(text, "appearance_cue"):
        return False
    before = fix.before.word(fix.before.index_at(end) - 1)
    return (
        start < end
        and not fix.new
        and before.pos != "助動詞"
        and before.form.startswith(("終止形", "連体形"))
    )


def _people(nouns: Sequence[Word]) -> list[Word]:
    return [noun for noun in nouns if is_a(noun, "person") or noun.pos3 == "人名"]


def _spelling(words: Sequence[Word]) -> str:
    return "".join(word.surface for word in words)
