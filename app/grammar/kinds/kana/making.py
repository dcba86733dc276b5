"""Slips in kana: long vowels, small kana, voicing, and keys missed or struck twice."""

from app.grammar.corruption import Corruption, Match, rewrite
from app.grammar.kinds.kana.slips import hiragana_slips, katakana_slips
from app.japanese.morphology import analyse
from app.text.script import is_hiragana, to_hiragana

# A rare entry is likelier a typo in the native text than a word.
_REAL_WORD = 20
_COMMON_WORD = 40
_SECOND_SLIP = 0.15
_IN_HIRAGANA = 0.04


def _misspell(match: Match) -> str | None:
    word = match.at(0).word
    if len(word.surface) < 2 or not is_hiragana(word.surface):
        return None
    # Nobody could tell what a rare word, misspelt in kana, was meant to be.
    if match.usage.frequency(match.at(0).native) < _COMMON_WORD:
        return None
    slips = hiragana_slips(word.surface)
    wrong = match.rng.choices(list(slips), list(slips.values()))[0]
    if len(wrong) < 2 or match.usage.frequency(wrong) >= _REAL_WORD:
        return None
    return None if [other.lemma for other in analyse(wrong)] == [word.lemma] else wrong


def _mistype_ending(match: Match) -> str | None:
    """Drops, doubles or swaps kana anywhere in a word's inflection and the word after it."""
    text = match.at(0).word.surface + match.at(1).word.surface
    index = match.rng.randrange(len(text))
    if index == 0 or not is_hiragana(text[index:]):
        return None
    head, kana, tail = text[:index], text[index], text[index + 1 :]
    # Without these the phrase is merely casual: 見てる, 見れる, 行こ.
    dropped = text if kana in "いらう" or not tail else head + tail
    swapped = head + tail[:1] + kana + tail[1:]
    return match.rng.choice([dropped, dropped, head + kana * 2 + tail, swapped])


def _misspell_loanword(match: Match) -> str | None:
    """As the learner hears it."""
    word = match.at(0).word
    if len(word.surface) < 2 or not word.known or word.origin not in ("外", "固"):
        return None
    if match.at(0).has("#固有名詞") and not match.at(0).has("#地名"):
        return None
    if match.usage.frequency(word.surface) < (20 if match.at(0).has("#地名") else 3):
        return None
    if match.rng.random() < _IN_HIRAGANA and len(word.surface) > 2:
        wrong = to_hiragana(word.surface)
    else:
        wrong = _slip(word.surface, match)
        if match.rng.random() < _SECOND_SLIP and len(wrong) > 3:
            wrong = _slip(wrong, match)
    # コンピュータ and コンピューター are both right.
    is_variant = len(word.surface) > 4 and wrong.rstrip("ー") == word.surface.rstrip("ー")
    is_word = match.usage.frequency(wrong) > 0.03 * match.usage.frequency(word.surface)
    if is_variant or is_word or len(wrong) < 2:
        return None
    return wrong


def _slip(text: str, match: Match) -> str:
    slips = katakana_slips(text)
    return match.rng.choices(list(slips), list(slips.values()))[0]


_WORD = "#名詞|#代名詞|#形容詞|#形状詞|#動詞|#副詞|#接続詞|#連体詞+!#人名|#数詞"

CORRUPTIONS = [
    Corruption(5, "[@katakana]", _misspell_loanword),
    Corruption(0.8, f"[{_WORD}+@hiragana]", _misspell),
    # Only matches once the word is respelt, and the writers of such text slip more often.
    Corruption(2.5, f"[{_WORD}+@kanji]", _misspell),
    Corruption(
        3,
        "[ありがとう|おはよう|こんにちは|こんばんは|すみません|ごめん|おめでとう|よろしく]",
        _misspell,
    ),
    Corruption(0.3, "[#動詞|#形容詞|#助動詞 #助動詞|#接続助詞]", _mistype_ending),
    rewrite(10, "[こんにちは]", "こんにちわ*2 こにちは*2 こんいちは こんちには*0.3"),
    rewrite(10, "[こんばんは]", "こんばんわ*2 こばんは こんぱんは"),
    rewrite(0.15, "@noun+!#代名詞 [が+#格助詞] #動詞|@adj|@na", "か"),
    rewrite(0.2, "@noun [で+#格助詞]", "て"),
    rewrite(0.15, "[です]", "てす でず"),
    rewrite(0.3, "まし|でし [た]", "だ"),
    rewrite(2, "[でしょう]", "でしよう でしゅう でそう でしょお*0.5"),
    rewrite(2, "[ください]", "くたさい くだい くさい*0.5 くだざい ぐださい*0.5"),
    rewrite(1, "[けど]", "けと げど"),
]
