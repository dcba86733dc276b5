"""Which slip a misspelling in kana is."""

from app.grammar.edit_context import EditContext
from app.grammar.kinds.kana.slips import is_long_vowel
from app.grammar.reason import Reason
from app.japanese.lexicon import LOOK_ALIKES
from app.text.script import has_kanji, is_katakana, to_hiragana, unvoiced_kana

_TO_LARGE = str.maketrans("ぁぃぅぇぉっゃゅょ", "あいうえおつやゆよ")


def misspelling(edit: EditContext) -> Reason | None:
    old, new = to_hiragana(edit.old), to_hiragana(edit.new)
    index = edit.index - (edit.at_word_start and not edit.new)
    word = edit.word(index)
    is_particle = word.pos == "助詞" and not (word.surface.endswith("ど") and edit.old == "と")
    if edit.after > index + 1 or is_particle or word.pos in ("連体詞", "") or has_kanji(edit.new):
        return None
    stop = edit.past_endings(index + 1) if word.conjugation else index + 1
    first = edit.head(index) if word.pos == "助動詞" else index
    stop += edit.word(stop).pos == "接尾辞"
    first -= edit.word(first - 1).pos == "接頭辞"
    wrong, right = edit.wrong(first, stop), edit.right(first, stop)
    if (
        not wrong
        or len(right) < 2
        or (edit.whole_words and edit.new and len(new) > 1 and old != new)
    ):
        return None
    before = to_hiragana(edit.corrected[edit.offset(index) : edit.start][-1:])
    name = _kana_slip(before, old, new)
    if name is None and edit.old in tuple(LOOK_ALIKES.get(edit.new, "")):
        name = "look_alike"
    small = max(len(old), len(new)) <= (2 if is_katakana(word.surface) else 1)
    if name is None and small and not edit.at_word_start and word.pos3 != "副詞可能":
        # If what was written is a word too, the learner may have meant it.
        written = edit.as_written(first, stop)[0]
        is_word = written.known and len(written.surface) >= len(edit.wrong(first, index + 1))
        if not is_word and len(word.surface) > 2 and not has_kanji(word.surface + edit.old):
            name = "word"
    return edit.reason(f"spelling.{name}", wrong=wrong, right=right) if name else None


def _kana_slip(before: str, old: str, new: str) -> str | None:
    def lengthens(vowel: str) -> bool:
        return before != "" and (vowel == "ー" or is_long_vowel(before, vowel))

    if old == new:
        return "script"
    if not old or not new:
        if old + new == "っ":
            return "small_tsu" if new else "no_small_tsu"
        if lengthens(old + new):
            return "long_vowel" if new else "short_vowel"
    elif old == new.translate(_TO_LARGE):
        return "small_kana"
    elif new == old.translate(_TO_LARGE):
        return "large_kana"
    elif len(old) == len(new) == 1 and unvoiced_kana(old) == unvoiced_kana(new):
        return "voicing"
    elif lengthens(old) and lengthens(new):
        return "long_vowel_spelling"
    elif {old, new} in ({"ず", "づ"}, {"じ", "ぢ"}):
        return "same_sound"
    elif {old, new} in ({"そ", "ん"}, {"し", "つ"}) and is_katakana(before):
        return "look_alike"
    return None
