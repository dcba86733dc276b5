"""A particle that the verb or the noun rules out, also from a distance."""

from collections.abc import Iterator

from app.japanese.analysis import Analysis
from app.japanese.lexicon import is_a
from app.text.changes import Change


def place_of_action(parsed: Analysis) -> Iterator[Change]:
    """食堂を食べます, 公園に遊びます."""
    if len(parsed.predicates) != 1:
        return
    index = parsed.predicates[0]
    verb, marked = parsed.action(index), list(parsed.marked(index))
    ending = parsed.word(index + 1)
    is_active = ending.lemma in ("ます", "たい", "た") or not ending.conjugation
    if not (is_a(verb, "done_at_a_place") and is_active) or any("で" in m for _, m in marked):
        return
    wrong = ("に", "へ", "を") if is_a(verb, "takes_no_place_as_object") else ("に", "へ")
    for noun, marker in marked:
        if marker in wrong and is_a(parsed.word(noun), "building"):
            yield parsed.change(noun + 1, noun + 2, "で")


def question_word(parsed: Analysis) -> Iterator[Change]:
    """誰は来ましたか: what is asked for cannot be the topic."""
    if len(parsed.predicates) == 1 and parsed.text.rstrip("。？").endswith(("すか", "たか")):
        for noun, marker in parsed.marked(parsed.predicates[0]):
            is_idiom = parsed.text_from(noun).startswith(("何はとも", "何はさて", "何はなく"))
            if marker == "は" and is_a(parsed.word(noun), "question_word") and not is_idiom:
                yield parsed.change(noun + 1, noun + 2, "が")


def quotation(parsed: Analysis) -> Iterator[Change]:
    """「はい」母は言いました."""
    for index, word in enumerate(parsed.words):
        verbs = [i for i in parsed.predicates if i > index]
        if word.surface != "」" or len(verbs) != 1 or not is_a(parsed.word(verbs[0]), "saying"):
            continue
        between = parsed.words[index + 1 : verbs[0]]
        is_speaker_only = all(
            is_a(each, "animate", "speaker") or each.pos3 == "人名" or each.surface in ("は", "が")
            for each in between[1:]
        )
        starts_bare = parsed.word(index + 1).pos in ("動詞", "名詞", "代名詞") and (
            not parsed.text_from(index + 1).startswith("と")
        )
        # Novels leave と out, but not in the polite style.
        is_polite = parsed.word(verbs[0] + 1).lemma == "ます"
        if is_speaker_only and starts_bare and is_polite:
            yield parsed.change(index + 1, index + 1, "と")
