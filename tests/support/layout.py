"""Sentences dressed as learners send them, and undressed without the product's help."""

import random
import re
from collections import Counter
from typing import NamedTuple

from app.japanese.furigana import rubies
from app.japanese.morphology import analyse
from app.text.script import has_kanji, to_hiragana


def _with_readings(frame):
    def dress(sentence, rng):
        pieces = []
        for word in analyse(sentence):
            runs = (
                rubies(word.surface, to_hiragana(word.reading)) if has_kanji(word.surface) else []
            )
            written = word.surface
            for start, end, kana in reversed(runs or []):
                written = written[:start] + frame.format(written[start:end], kana) + written[end:]
            pieces.append(written)
        return "".join(pieces).strip()

    return dress


def _with_marks(*frames):
    def dress(sentence, rng):
        words = analyse(sentence)
        content = [
            i for i, word in enumerate(words) if word.pos in ("名詞", "形容詞", "形状詞", "動詞")
        ]
        chosen = set(rng.sample(content, min(2, len(content))))
        chosen -= {i + 1 for i in chosen}
        frame = rng.choice(frames)
        return "".join(
            frame.format(w.surface) if i in chosen else w.surface for i, w in enumerate(words)
        )

    return dress


def _wrapped(sentence, rng):
    width = (
        rng.randint(min(8, len(sentence) - 2), 24)
        if len(sentence) > 26
        else rng.randint(1, len(sentence) - 1)
    )
    return (
        "\n".join(sentence[at : at + width] for at in range(0, len(sentence), width))
        if width > 7
        else f"{sentence[:width]}\n{sentence[width:]}"
    )


def _spaced(before):
    def dress(sentence, rng):
        space, words = rng.choice(" \u3000"), analyse(sentence)
        return "".join(
            space * (i > 0 and before(words[i - 1], w)) + w.surface for i, w in enumerate(words)
        )

    return dress


def _starts_phrase(before, word):
    return word.pos not in ("助詞", "助動詞", "接尾辞", "補助記号") and before.pos not in (
        "接頭辞",
        "名詞",
    )


def _starts_word(before, word):
    return word.pos2 in ("格助詞", "係助詞") or word.lemma == "です" or _starts_phrase(before, word)


# How to dress one sentence, and what is then taken off again.
DRESSES = {
    "anki": (_with_readings(" {}[{}]"), r" |\[.*?\]"),
    "round brackets": (_with_readings("{}（{}）"), "（.*?）"),
    "ruby": (_with_readings("<ruby>{}<rt>{}</rt></ruby>"), "<rt>.*?</rt>|</?ruby>"),
    "html": (_with_marks("<b>{}</b>", '<span class="word">{}</span>'), "<.*?>"),
    "markdown": (_with_marks("**{}**", "*{}*", "[{}](word.md)"), r"\*|\[|\]\(word.md\)"),
    "table": (lambda sentence, _: f"| {sentence} | In English |", r"\| In English \||[| ]"),
    "wrapped": (_wrapped, "\n"),
    "spaced phrases": (_spaced(_starts_phrase), r"\s"),
    "spaced words": (_spaced(_starts_word), r"\s"),
}
# What stands for the stop, in a text of several sentences.
ENDS = {"space": " \u3000", "emoji": "😊🎉♪", "line": "\n"}
_SENTENCES_A_TEXT = 3


class Outcome(NamedTuple):
    bare: str
    """The sentence as it is corrected with no dress."""
    dressed: str
    got: str


def outcomes(corrector, sentences, bare, way, seed, **request):
    rng = random.Random(seed)
    if way in DRESSES:
        dress, taken_off = DRESSES[way]
        texts = [dress(sentence, rng) for sentence in sentences]
        results = corrector.correct_many(texts, **request)
        got = [re.sub(taken_off, "", result.corrected) for result in results]
        return list(map(Outcome, bare, texts, got))
    groups = [
        sentences[at : at + _SENTENCES_A_TEXT] for at in range(0, len(sentences), _SENTENCES_A_TEXT)
    ]
    ends = [rng.choice(ENDS[way]) for _ in groups]
    texts = ["".join(s[:-1] + end for s in group) for group, end in zip(groups, ends, strict=True)]
    found = [
        (text, piece + "。")
        for text, end, result in zip(
            texts, ends, corrector.correct_many(texts, **request), strict=True
        )
        for piece in result.corrected.split(end)[:-1]
    ]
    return [Outcome(own, *pair) for own, pair in zip(bare, found, strict=True)]


def is_dressable(sentence):
    """One sentence with a stop, and nothing that a dress uses."""
    return re.fullmatch(r"[^\s。！？!?（）()\[\]*|<>「」♪]{5,}。", sentence) is not None


def tally(sentences, found):
    counts = Counter()
    for sentence, (bare, _, got) in zip(sentences, found, strict=True):
        if bare == sentence:
            counts.update(unchanged=1, gained=got != sentence)
        else:
            counts.update(fixed=1, stayed=got == bare)
    return counts
