"""The written styles です・ます and だ・である: which a sentence is in, and how to change it."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from app.grammar.homophones import verb_meant
from app.japanese.analysis import Analysis
from app.japanese.conjugation import paradigm
from app.japanese.lexicon import CLASSES
from app.japanese.morphology import Word
from app.japanese.word_classes import inflects_like_i, is_na_adjective, is_noun
from app.text.changes import Change

Register = Literal["polite", "plain"]

# Each ending of ます, the plain form that it stands for, and what follows that.
_MASU = {
    "ませんでしたら": ("negative_past", "ら"),
    "ませんでした": ("negative_past", ""),
    "ませんです": ("negative", ""),
    "ません": ("negative", ""),
    "ましょう": ("volitional", ""),
    "ました": ("past", ""),
    "まして": ("te", ""),
    "ます": ("dictionary", ""),
}
_MASU_FOR = {form: ending for ending, (form, rest) in _MASU.items() if not rest}
_DESU = {"でしょう": "だろう", "でした": "だった", "でして": "で", "です": "だ"}
_POLITE_COPULA = re.compile("(?:だ|である|(?P<past>だった|であった)|(?P<guess>だろう|であろう))$")
# Plain speech has no humble verbs.
_PLAIN_VERBS = {"おる": ("いる", "上一段")} | dict.fromkeys(
    ["いたす", "致す"], ("する", "サ行変格")
)
_QUESTION_OR_TAG = re.compile("(?:か|ね|よ|よね|かね)$")
_BUT = ("が", "けど", "けれど")
_AFTER_A_CLAUSE = re.compile("[。！？]|[かねよ]+[。！？]|が|けど|けれど|から|ので|し、")
_FINAL = ("終止形", "連体形", "意志推量形")


class Restyling(NamedTuple):
    """A whole predicate in the other style."""

    change: Change
    is_sure: bool = True
    """Not where the kana could be either of two verbs."""


class Closing(NamedTuple):
    start: int
    end: int
    register: Register


def restylings(parsed: Analysis, register: Register) -> Iterator[Restyling]:
    """Sorted and disjoint. Greetings stay as they are in either style."""
    if register == "polite":
        stops = [i for i, word in enumerate(parsed.words) if _is_but(parsed, i, word)]
        found = [_polite(parsed, stop) for stop in stops] + [_polite_closing(parsed)]
    else:
        found = [_plain(parsed, index) for index in range(len(parsed.words))]
    reached = 0
    for restyling in filter(None, found):
        start, end, _ = restyling.change
        if start >= reached and not _in_a_greeting(parsed.text, end):
            reached = end
            yield restyling


def closing(parsed: Analysis) -> Closing | None:
    """The last predicate, if it shows a style. A thought or an exclamation fits in either."""
    stop = _predicate_end(parsed)
    last, end = parsed.word(stop - 1), parsed.offset(stop)
    if not last.conjugation or _in_a_greeting(parsed.text, end):
        return None
    first = parsed.head(stop - 1)
    lemmas = {word.lemma for word in parsed.words[first:stop]}
    if last.form.startswith(_FINAL) and lemmas & {"です", "ます"}:
        return Closing(parsed.offset(first), end, "polite")
    is_statement = parsed.text[end:] == "。" and not last.form.startswith("意志推量形")
    if is_statement and _polite(parsed, stop):
        return Closing(parsed.offset(first), end, "plain")
    return None


def only_restyles(sentence: str, changed: str) -> bool:
    """Whether the two differ only in the register of one clause, where either would be right."""
    parsed = Analysis(sentence)
    return any(
        change.apply(sentence) == changed and _AFTER_A_CLAUSE.match(sentence, change.end)
        for register in get_args(Register)
        for change, _ in restylings(parsed, register)
    )


def _in_a_greeting(text: str, end: int) -> bool:
    before = text[:end]
    alone = re.split("[、。「]", before)[-1]
    return before.endswith(tuple(CLASSES["greeting"])) or alone in CLASSES["greeting_by_itself"]


def _plain(parsed: Analysis, index: int) -> Restyling | None:
    word, rest = parsed.word(index), parsed.text_from(index)
    if word.lemma == "です" and word.pos == "助動詞":
        return _plain_copula(parsed, index)
    ending = next((each for each in _MASU if rest.startswith(each)), None)
    if word.lemma != "ます" or not ending:
        return None
    form, tail = _MASU[ending]
    if not (verb := verb_meant(parsed, index - 1, "polite", form.removesuffix("_past"))):
        return None
    forms = verb.forms
    if forms["dictionary"] in _PLAIN_VERBS:
        forms = paradigm(*_PLAIN_VERBS[forms["dictionary"]])
    plain = forms["negative"][:-1] + "かった" if form == "negative_past" else forms[form]
    end = parsed.offset(index) + len(ending)
    return Restyling(Change(verb.start, end, plain + tail), verb.is_sure)


def _plain_copula(parsed: Analysis, index: int) -> Restyling | None:
    before, rest = parsed.word(index - 1), parsed.text_from(index)
    ending = next((each for each in _DESU if rest.startswith(each)), None)
    if not ending:
        return None
    end = parsed.offset(index) + len(ending)
    first, following = max(index - 1, 0), parsed.word(parsed.index_at(end))
    stem, plain = parsed.span(first, index), _DESU[ending]
    wants_to_try = before.surface == "みたい" and parsed.word(index - 2).lemma == "て"
    if wants_to_try or (
        before.form.startswith(_FINAL[:2])
        and (not before.conjugation.startswith("文語") or before.lemma == "ず")
    ):
        # 高い and 行った are whole without です.
        if ending not in ("です", "でしょう"):
            return None
        first = parsed.head(index - 1)
        stem, plain = parsed.span(first, index), "" if ending == "です" else plain
    elif ending == "です" and following.surface == "か":
        plain = "なの" if stem.endswith(("なん", "何", "か")) else ""
    elif ending == "です" and following.surface == "の":
        plain = "な"
    explains = before.pos2 == "準体助詞" and parsed.word(index - 2).form.startswith(_FINAL[:2])
    if explains and following.surface not in ("よ", "ね", "けど", "っ"):
        stem = "の"
    return Restyling(Change(parsed.offset(first), end, stem + plain))


def _is_but(parsed: Analysis, index: int, word: Word) -> bool:
    """A clause before “but” is as polite as the sentence. One before から or ので need not be."""
    if word.pos2 != "接続助詞" or word.surface not in _BUT:
        return False
    is_guess = parsed.word(index - 1).form.startswith("意志推量形")
    pauses = index == 1 or parsed.text_from(index + 1).startswith(("、", "も、", "。"))
    return pauses and (not is_guess or parsed.word(index - 1).lemma == "だ")


def _predicate_end(parsed: Analysis) -> int:
    """Before the stop and any of か, ね and よ."""
    body = parsed.text.rstrip("。！？")
    tag = _QUESTION_OR_TAG.search(body)
    end = (
        tag.start()
        if tag and parsed.word(parsed.index_at(tag.start())).pos == "助詞"
        else len(body)
    )
    return parsed.index_at(end) if parsed.is_boundary(end) else 0


def _polite_closing(parsed: Analysis) -> Restyling | None:
    stop = _predicate_end(parsed)
    last, rest = parsed.word(stop - 1), parsed.text_from(stop)
    asks = last.pos2 == "準体助詞" or last.surface == "の" or is_noun(last)
    if (is_na_adjective(last) and last.pos == "形状詞") or (asks and rest.startswith("か")):
        found: Restyling | None = Restyling(parsed.change(stop - 1, stop, last.surface + "です"))
    else:
        found = _polite(parsed, stop)
    if found and rest.startswith("？") and not found.change.replacement.endswith("でしょう"):
        start, end, polite = found.change
        return found._replace(change=Change(start, end, polite + "か"))
    return found


def _polite(parsed: Analysis, stop: int) -> Restyling | None:
    """The predicate that ends before word `stop`."""
    last, end = parsed.word(stop - 1), parsed.offset(stop)
    first = parsed.head(stop - 1)
    is_polite = any(
        word.lemma in ("です", "ます") for word in parsed.words[max(stop - 2, 0) : stop]
    )
    if not last.form.startswith(_FINAL) or is_polite:
        return None
    copula = _POLITE_COPULA.search(parsed.text, 0, end)
    if copula and parsed.word(index := parsed.index_at(copula.start())).lemma in ("だ", "で"):
        polite = "でした" if copula["past"] else "でしょう" if copula["guess"] else "です"
        start = parsed.offset(index - 1)
        return Restyling(Change(start, end, parsed.text[start : copula.start()] + polite))
    is_past = last.conjugation == "助動詞-タ"
    index = stop - 1 - is_past
    word, before = parsed.word(index), parsed.word(index - 1)
    if word.lemma == "無い" and before.pos in ("助詞", "助動詞"):
        negative = _MASU_FOR["negative_past" if is_past else "negative"]
        verb = "い" if before.lemma == "て" else "あり"
        return Restyling(parsed.change(index, stop, verb + negative))
    if word.conjugation == "助動詞-ナイ" and before.conjugation:
        return _with_masu(parsed, index - 1, stop, "negative_past" if is_past else "negative")
    if inflects_like_i(word) or word.lemma == "らしい":
        return Restyling(parsed.change(first, stop, parsed.span(first, stop) + "です"))
    guesses = last.form.startswith("意志推量形")
    return _with_masu(
        parsed, index, stop, "past" if is_past else "volitional" if guesses else "dictionary"
    )


def _with_masu(parsed: Analysis, index: int, stop: int, form: str) -> Restyling | None:
    if not (verb := verb_meant(parsed, index, form.removesuffix("_past"), "polite")):
        return None
    # 見てる is 見ています.
    stem = verb.forms["polite"].removesuffix("ます") + "い" * (parsed.word(index).lemma == "てる")
    return Restyling(Change(verb.start, parsed.offset(stop), stem + _MASU_FOR[form]), verb.is_sure)
