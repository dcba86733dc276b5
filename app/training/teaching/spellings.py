"""Tells a house spelling, which holds everywhere, from a choice that hangs on the context."""

import statistics
from collections import Counter
from collections.abc import Sequence

from app.japanese.analysis import Analysis
from app.japanese.cues import own_word
from app.japanese.word_classes import hangs_on
from app.model.lessons import Lesson
from app.text.changes import Change, common_ends
from app.text.script import has_kanji
from app.training.teaching.correct_text import Shelf
from app.training.teaching.study import Sample
from app.training.teaching.topics import Topic

# はし and かえる stand for several words, and the analyser only guesses which.
_SHORTEST_SURE_KANA = 3
_CASES_READ = 20
_CHANGES_FOR_EACH_LEFT = 4
_PAIRS_FOR_A_TERM = 12
_CONFIDENCE = 0.9


def house_spelling(topic: Topic) -> Lesson | None:
    uses = list(filter(None, (case.use(topic.confusion) for case in topic.cases[:_CASES_READ])))
    if not uses or not all(is_respelling(parsed, site.change) for parsed, site in uses):
        return None
    # 時 → とき is about one reading of 時.
    [(cue, _)] = Counter(own_word(*use) for use in uses).most_common(1)
    return Lesson(confusion=topic.confusion, cue=cue, is_spelling=True, confidence=_CONFIDENCE)


def house_term(lesson: Lesson, taught: Sequence[Sample]) -> Lesson | None:
    """A noun for one that is no less natural: お客様 → 顧客. An admin may want it everywhere."""
    are_nouns = all(each.lemma and not each.conjugation for each in lesson.confusion[:2])
    if not are_nouns or lesson.cue or len(taught) < _PAIRS_FOR_A_TERM:
        return None
    if statistics.median(each.sighting.gain for each in taught) > 0:
        return None
    everywhere = dict.fromkeys(["thresholds", "second_opinion", "min_gain"])
    offered = {"is_spelling": True, "is_offer": True, "enabled": False, "confidence": _CONFIDENCE}
    return lesson.model_copy(update={"cue": own_word(*taught[0].use), **everywhere, **offered})


def left_alone(lesson: Lesson, own: Shelf) -> list[str]:
    """The operator's correct sentences that keep the old spelling, if they are more than a few."""
    uses, _ = own.uses(lesson.confusion, lesson.pairs, lesson.cue)
    are_many = _CHANGES_FOR_EACH_LEFT * len(uses) > lesson.pairs
    return [use.parsed.text for use in uses if are_many]


def is_respelling(parsed: Analysis, change: Change) -> bool:
    """The same words with the same sound: 子供 → 子ども, but not 熱い → 暑い or 見る → 観る."""
    after = Analysis(change.apply(parsed.text))
    head, tail = common_ends(*([word.surface for word in each.words] for each in (parsed, after)))
    old, new = (each.words[head : len(each.words) - tail] for each in (parsed, after))
    if not old or [word.lemma for word in old] != [word.lemma for word in new]:
        return False
    if len({"".join(word.reading for word in side).rstrip("ー") for side in (old, new)}) > 1:
        return False
    # 食べて見る → 食べてみる says nothing of 映画を見る.
    if hangs_on(parsed.word(head - 1), old[0]) and old[0].lemma != "下さる":
        return False
    written, respelt = ("".join(word.base for word in side) for side in (old, new))
    kanji, new_kanji = (set(filter(has_kanji, text)) for text in (written, respelt))
    if new_kanji <= kanji:
        return True
    return kanji < new_kanji and (bool(kanji) or len(written) >= _SHORTEST_SURE_KANA)
