"""A wording that learners put for another: where it stands in any form, and what goes there.

Stored lessons are made of these, so a change to what one matches needs a new version of the part.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from app.japanese.analysis import Analysis
from app.japanese.conjugation import conjugate, form_begun, in_same_form, is_potential, paradigm
from app.japanese.lexicon import is_a
from app.japanese.morphology import Word
from app.text.changes import Change, difference
from app.text.sentences import EDGE

LONGEST_WORDING = 5
"""In words."""
AS_THE_HOST = "host"
"""The conjugation of a wording that is only its host."""

_ICHIDAN = "下一段"


class Wording(NamedTuple):
    """Fixed text, whose two ends may inflect. An `EDGE` in it stands for the sentence's."""

    text: str
    host: str = ""
    """The form of the verb or adjective that it hangs on: `te`, for the いる of 読んでいる."""
    conjugation: str = ""
    """Of its last word. `text` has the dictionary form, and stands for every form."""
    lemma: str = ""
    """`text` with the lemma and reading of its last word, if any spelling of that will do."""


class Confusion(NamedTuple):
    wrong: Wording
    right: Wording
    hosts: str = ""
    """`verb` or `adjective`, if the wordings have a host."""
    starts_word: bool = True
    ends_word: bool = True

    def reversed(self) -> "Confusion":
        return self._replace(wrong=self.right, right=self.wrong)

    def shown(self) -> tuple[str, str]:
        """As a textbook writes them: 〜ませんでした and 〜ていません."""
        any_host = (
            paradigm("〜い", "形容詞") if self.hosts == "adjective" else paradigm("〜る", _ICHIDAN)
        )
        wrong, right = (any_host.get(each.host, "") + each.text.strip(EDGE) for each in self[:2])
        if wrong == right or "〜" in (wrong, right):
            wrong, right = (f"〜({each.host}){each.text.strip(EDGE)}" for each in self[:2])
        return wrong, right


class Site(NamedTuple):
    """The words `first:stop` of a sentence have the wrong wording, and `change` mends it."""

    confusion: Confusion
    first: int
    stop: int
    change: Change


_Match = tuple[Confusion, int, int]


class ConfusionIndex:
    """Finds confusions in time that does not grow with their number."""

    def __init__(self, confusions: Iterable[Confusion]) -> None:
        self._fixed: defaultdict[tuple[str, str], list[Confusion]] = defaultdict(list)
        self._by_last_word: defaultdict[tuple[str, str], list[Confusion]] = defaultdict(list)
        self._lengths: defaultdict[tuple[str, str], dict[int, None]] = defaultdict(dict)
        for confusion in dict.fromkeys(confusions):
            text, host, conjugation, lemma = confusion.wrong
            (self._by_last_word if conjugation else self._fixed)[host, text].append(confusion)
            if not conjugation:
                self._lengths[host, text[:1]][len(text)] = None
            if lemma:
                self._by_last_word[host, lemma].append(confusion)
        self._has_hosted_text = any(host for host, _ in self._fixed)
        self._hosts = sorted({host for host, _ in self._by_last_word} - {""})
        self._endings = {key[-2:] for host, key in self._by_last_word if not host}

    def find(self, parsed: Analysis, is_wanted: Callable[[Confusion], bool] = bool) -> list[Site]:
        matches = dict.fromkeys((*self._of_fixed_text(parsed), *self._of_last_words(parsed)))
        sites = (_rewritten(parsed, *match) for match in matches if is_wanted(match[0]))
        return list(filter(None, sites))

    def _of_fixed_text(self, parsed: Analysis) -> Iterator[_Match]:
        framed = EDGE + parsed.text + EDGE if self._fixed else ""
        openings = enumerate(framed, -len(EDGE))
        starts = [("", at, at) for at, letter in openings if ("", letter) in self._lengths]
        for index, word in enumerate(parsed.words if self._has_hosted_text else ()):
            if not word.conjugation:
                continue
            if form := form_begun(word, parsed.word(index + 1), parsed.text_from(index)):
                start = parsed.offset(index)
                starts.append(
                    (form, start, start + len(paradigm(word.base, word.conjugation)[form]))
                )
        for form, start, at in starts:
            rest = framed[at + len(EDGE) :]
            lengths = self._lengths.get((form, rest[:1]), {})
            for length in (*lengths, 0) if form else lengths:
                if length <= len(rest):
                    for confusion in self._fixed.get((form, rest[:length]), ()):
                        yield confusion, start, at + length

    def _of_last_words(self, parsed: Analysis) -> Iterator[_Match]:
        for last, word in enumerate(parsed.words if self._by_last_word else ()):
            for name in _names(word):
                may_be_hosted = self._hosts and word.conjugation and name == word.base
                if name[-2:] not in self._endings and not may_be_hosted:
                    continue
                for first in range(max(last - LONGEST_WORDING + 1, 0), last + 1):
                    text, host = parsed.span(first, last) + name, parsed.words[first]
                    forms = paradigm(host.base, host.conjugation) if may_be_hosted else {}
                    keys = [("", text)] + [
                        (form, text[len(forms[form]) :])
                        for form in (self._hosts if forms else ())
                        if form in forms and text.startswith(forms[form])
                    ]
                    for key in keys:
                        for confusion in self._by_last_word.get(key, ()):
                            yield confusion, parsed.offset(first), parsed.offset(last + 1)


def lemma_key(word: Word) -> str:
    return f"{word.lemma}:{word.base_reading}"


def kind_of_host(word: Word) -> str:
    forms = paradigm(word.base, word.conjugation)
    return "adjective" if "adverbial" in forms else "verb" if forms else ""


def _names(word: Word) -> tuple[str, ...]:
    # 読める is a form of 読む to a teacher, and a word of its own to the dictionary.
    return (word.base, lemma_key(word), *([word.lemma] if is_potential(word) else []))


def _rewritten(parsed: Analysis, confusion: Confusion, start: int, end: int) -> Site | None:
    """None where the right wording has no such form."""
    if (confusion.starts_word and not parsed.is_boundary(start)) or (
        confusion.ends_word and not parsed.is_boundary(end)
    ):
        return None
    sentence, (text, form, conjugation, _) = parsed.text, confusion.right
    start, end, text = max(start, 0), min(end, len(sentence)), text.strip(EDGE)
    inside = text.find(confusion.wrong.text.strip(EDGE)) if not form else -1
    # ユーザ → ユーザー must not go on to ユーザーー.
    if (
        0 <= inside <= start
        and sentence.startswith(text, start - inside)
        and len(text) > end - start
    ):
        return None
    first, stop = parsed.index_at(start), parsed.index_at(max(end - 1, start)) + 1
    if form:
        host = parsed.word(first)
        stem = conjugate(host.base, host.conjugation, form)
        takes_no_aspect = form == "te" and text.startswith("い") and is_a(host, "never_te_iru")
        if stem is None or kind_of_host(host) != confusion.hosts or takes_no_aspect:
            return None
        text = stem + text
        conjugation = host.conjugation if conjugation == AS_THE_HOST else conjugation
    if conjugation:
        if (inflected := _inflected(parsed, stop - 1, confusion, text, conjugation)) is None:
            return None
        text, end = inflected, parsed.offset(stop + 1)
    result = sentence[:start] + text + sentence[end:]
    return (
        Site(confusion, first, stop, difference(sentence, result)) if result != sentence else None
    )


def _inflected(
    parsed: Analysis, last: int, confusion: Confusion, base: str, conjugation: str
) -> str | None:
    """In the form of the word at `last`, with the word after it."""
    word, following = parsed.word(last), parsed.word(last + 1)
    # A form that we cannot make of the learner's own word is one that we do not know.
    if in_same_form(word, following, word.base, word.conjugation) != parsed.span(last, last + 2):
        return None
    if is_potential(word) and confusion.wrong.conjugation.startswith("五段"):
        base, conjugation = conjugate(base, conjugation, "potential") or "", _ICHIDAN
    # 着られる is potential as well as passive, and はかれる only passive.
    elif following.lemma == "られる" and "一段" not in conjugation:
        return None
    return in_same_form(word, following, base, conjugation)
