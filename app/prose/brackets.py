"""Reads past brackets that hold a reading, a translation or a face, and into a filled blank."""

import re
from collections.abc import Iterator

from app.japanese.furigana import NEEDS_READING, rubies
from app.japanese.lexicon import CLASSES
from app.japanese.morphology import homographs
from app.pacing import paced
from app.prose.hidden import OBJECT, Furigana, Hidden
from app.text.changes import Change
from app.text.excerpt import Excerpt
from app.text.folding import fold_text
from app.text.script import HIRAGANA, KANJI, KATAKANA, has_kanji, to_hiragana, unvoiced_kana

_PAIRS = dict(zip("(（[［【《〈{｛〔", ")）]］】》〉}｝〕", strict=True))
_BRACKETED = re.compile(
    "[ \u3000]?(?P<open>[{0}])(?P<inside>[^{0}{1}\n]{{0,80}})(?P<close>[{1}])".format(
        *(re.escape("".join(side)) for side in (_PAIRS, _PAIRS.values()))
    )
)
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]+")
# A face may hold one kana: (ノ_<).
_JAPANESE_WORD = re.compile(f"[{KANJI}{HIRAGANA}]|[{KATAKANA}]{{2}}")
_ROMAJI = re.compile("(?>(?:[kgsztdnhbpmrj]{1,2}y?|ssh|[ct]?ch|tts|[fwy])?[aiueoāīūēō]|n'?){2,}+")
_BASE_START = re.compile(f"(?<![{NEEDS_READING}])[{NEEDS_READING}]|(?<![{KATAKANA}])[{KATAKANA}]")
_LAST_WORD = re.compile(f"(?:[{KANJI}]+[{HIRAGANA}]*|[{KATAKANA}]+|[{HIRAGANA}]+)$")
_UNBROKEN = re.compile(f"[{NEEDS_READING}{HIRAGANA}{KATAKANA}]*")
# What fills the blank of an exercise. か is far more often a reading.
_ANSWERS = CLASSES["particle"] - {"か"}
_FEELINGS = ("笑", "泣", "汗", "涙", "爆", "苦笑", "爆笑")
_DICTIONARY_ENDINGS = "うくぐすつぬぶむる"
_LONGEST_BASE = 30


def without_brackets(excerpt: Excerpt, hidden: Hidden, *, keep_asides: bool = False) -> Excerpt:
    """Asides are blanks, faces and remarks, for which something else stands in."""
    stand_ins = _stand_ins(excerpt, hidden)
    return excerpt.replacing(each for each in stand_ins if not (keep_asides and each.replacement))


def _stand_ins(excerpt: Excerpt, hidden: Hidden) -> Iterator[Change]:
    text, last_end = excerpt.text, 0
    for found in paced(_BRACKETED.finditer(text)):
        if _PAIRS[found["open"]] != found["close"]:
            continue
        start, end = found.span()
        inside = fold_text(found["inside"])
        # The unbroken words before the bracket, since the last one.
        behind = _UNBROKEN.match(text[max(last_end, start - _LONGEST_BASE) : start][::-1])
        before, last_end = behind[0][::-1] if behind else "", end
        length = _base_length(before, inside)
        if _is_blank(inside):
            yield Change(found.start("open"), end, OBJECT)
            continue
        is_answer = inside in _ANSWERS and not (
            length and _is_read_so(before[-length:], inside, fold_text(text[end : end + 3]), hidden)
        )
        if is_answer:
            yield Change(found.start("open"), found.start("inside"), "")
            yield Change(found.end("inside"), end, "")
            hidden.closers[excerpt.starts[end - 1]] = excerpt.ends[end - 1]
            continue
        if length:
            base, kana = (start - length, start), found.span("inside")
            frame = excerpt.source_span(start, end)
            spans = excerpt.source_span(*base), excerpt.source_span(*kana)
            hidden.furigana.append(Furigana(*spans, (frame,)))
            yield Change(start, end, "")
        elif inside in _FEELINGS or not _JAPANESE_WORD.search(inside):
            # A remark in another language, or a face. Like a space, it may end a sentence.
            yield Change(start, end, " ")
        else:
            continue
        hidden.closers[excerpt.starts[start]] = excerpt.ends[end - 1]


def _is_blank(inside: str) -> bool:
    """Empty, numbered, or with particles to choose from."""
    choices = re.split("[・/、,]", inside)
    is_choice = len(choices) > 1 and CLASSES["particle"].issuperset(choices)
    return is_choice or re.fullmatch("_*|[0-9]{1,2}|[A-Ea-e？]", inside) is not None


def _base_length(before: str, inside: str) -> int:
    """How much of the end of `before` is read as `inside`; 0 if that is no reading."""
    if _ROMAJI.fullmatch(inside.lower()):
        word = _LAST_WORD.search(before)
        return len(word[0]) if word else 0
    reading = inside.replace("・", "")
    if not _KANA.fullmatch(reading):
        return 0
    for start in (found.start() for found in _BASE_START.finditer(before)):
        if rubies(before[start:], reading) is not None:
            return len(before) - start
    # In 毎日日本語（ご） the reading is too short for the run, so it is that of its end.
    return int(has_kanji(before[-1:]) and len(reading) <= 4 and reading not in _ANSWERS)


def _is_read_so(base: str, kana: str, after: str, hidden: Hidden) -> bool:
    """Tells 手（て） and 飲（の）みます from the answer in 本（を）読みます."""
    if len(base) > len(kana):
        return False
    endings = {after[:length] for length in range(len(after) + 1)} | set(_DICTIONARY_ENDINGS)
    readings = (
        (ending, rubies(base + ending, to_hiragana(word.reading)))
        for ending in endings
        for word, _ in homographs(base + ending)
    )
    # Among other readings, the が of 隠（かく）れ家（が） is a voiced か.
    sounds = (kana, unvoiced_kana(kana)) if hidden.furigana else (kana,)
    # In 日（に）本（ほん） the reading runs on with the kanji.
    return any(
        runs[0].kana.startswith(kana) if has_kanji(ending[:1]) else runs[0].kana in sounds
        for ending, runs in readings
        if runs
    )
