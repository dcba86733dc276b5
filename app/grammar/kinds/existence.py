"""ある for what is alive, and いる for what is not."""

from collections.abc import Iterator

from app.grammar.corruption import Corruption, Match, rewrite
from app.grammar.edit_context import EditContext
from app.grammar.kind import ErrorKind
from app.grammar.reason import Reason
from app.grammar.swapped_words import Confusables, is_helping_verb
from app.japanese.analysis import Analysis
from app.japanese.lexicon import is_a
from app.text.changes import Change
from app.text.script import is_hiragana

_FARTHEST_SUBJECT = 7
_CONFUSABLES = Confusables([("いる", "ある"), ("ある", "いる")])


def _swap(match: Match) -> str | None:
    is_iru = match.at(0).has("=居る")
    for offset in range(-1, -_FARTHEST_SUBJECT, -1):
        token, noun = match.at(offset), match.at(offset - 1)
        if token.has("@te", "@da", "#動詞", "@edge"):
            break
        if token.has("が", "は", "も") and noun.has("@noun") and not noun.has("@counter"):
            if is_iru:
                return match.with_word("ある") if not noun.has("方") else None
            is_alive = noun.has("@person", "@animal", "方", "者")
            return None if is_alive else match.with_word("いる")
    return None


_CORRUPTIONS = [
    Corruption(25, "!@te|で [=居る+!おり|おる|おら !@nai]", _swap),
    Corruption(4.5, "!@te|で|#連用形 [=有る !@nai]", _swap),
    rewrite(14, "@person|@animal が|は|も [い] ない|なかっ|なく", "- あら*0.3"),
    rewrite(10, "が|も =書く|=置く|=貼る|=飾る @te [あり] ます|まし", "い"),
    rewrite(5, "@location に [あり|い ます] @stop", "です"),
]


def existence(parsed: Analysis) -> Iterator[Change]:
    for index in parsed.predicates:
        lemma = parsed.word(index).lemma
        # A plain いる might be 要る.
        if lemma not in ("居る", "有る") or parsed.word(index + 1).lemma != "ます":
            continue
        marked = list(parsed.marked(index))
        subjects = [noun for noun, marker in marked if marker in ("は", "が")]
        is_placed = any(
            m in ("に", "には") and is_a(parsed.word(n), "relative_place", "pointed_place")
            for n, m in marked
        )
        if len(subjects) != 1 or not is_placed:
            continue
        subject = parsed.word(subjects[0])
        # The end of a word in kana may be anything, and 本屋さん is a shop.
        is_suffix = is_hiragana(subject.surface) and not parsed.stands_alone(subjects[0])
        if is_suffix and parsed.word(subjects[0] - 1).pos3 != "人名":
            continue
        if lemma == "居る" and is_a(subject, "inanimate"):
            yield from parsed.swap_word(index, "ある")
        elif lemma == "有る" and is_a(subject, "animate"):
            yield from parsed.swap_word(index, "いる")


def after_te(edit: EditContext) -> Reason | None:
    """As main verbs, the two are one of the contrasts that `word_choice` explains."""
    for swap in _CONFUSABLES.swaps(edit):
        if is_helping_verb(edit, swap.at):
            return edit.reason("tense.te_aru" if swap.right == "ある" else "tense.te_iru")
    return None


KIND = ErrorKind(
    corruptions=_CORRUPTIONS, rules={"existence": existence}, explainers=[after_te], precedence=50
)
