"""The words around a site, as the cues that a lesson weighs. Stored lessons name them."""

from functools import cached_property

from app.japanese.analysis import Analysis
from app.japanese.confusions import Site
from app.japanese.morphology import Word
from app.japanese.word_classes import CONTENT_WORDS, is_noun
from app.text.script import has_japanese

# は and も hide が and を, so all four mark one role.
_CORE_PARTICLES = ("が", "を", "は", "も")
_TELLING_ROLES = ("word:", "predicate:", "argument", "noun:", "next:", "previous:")


class Cues:
    """A cue is `role:word`, such as `argument:辞書` for the 読む of 辞書を読む."""

    def __init__(self, parsed: Analysis) -> None:
        self._parsed = parsed

    def of(self, site: Site) -> set[str]:
        parsed, (confusion, first, stop, _) = self._parsed, site
        if confusion.wrong.conjugation:
            stop = parsed.past_endings(stop)
        before, after = parsed.word(first - 1), parsed.word(stop)
        cues = {
            own_word(parsed, site),
            f"previous:{name_of(before)}",
            f"next:{name_of(after)}",
            f"previous_but_one:{name_of(parsed.word(first - 2))}",
            f"next_but_one:{name_of(parsed.word(stop + 1))}",
            f"previous_class:{before.pos}{before.pos2}{before.form[:3]}",
            f"next_class:{after.pos}{after.pos2}",
            *(f"earlier:{name}" for name in self._names[:first]),
            *(f"later:{name}" for name in self._names[stop:]),
        }
        head = parsed.head(first)
        if nouns := [word for word in parsed.words[:head] if is_noun(word)]:
            cues.add(f"noun:{name_of(nouns[-1])}")
        if following := [at for at in parsed.predicates if at >= stop]:
            cues.add(f"predicate:{name_of(parsed.action(following[0]))}")
        for noun, marker in parsed.marked(head + (parsed.word(head).pos == "名詞")):
            if marker != "の":
                role = "argument" if marker in _CORE_PARTICLES else f"argument_{marker}"
                cues.add(f"{role}:{name_of(parsed.word(noun))}")
        return cues

    @cached_property
    def _names(self) -> list[str]:
        return list(map(name_of, self._parsed.words))


def own_word(parsed: Analysis, site: Site) -> str:
    """The cue of the site's host, or else of its last word, as it is read."""
    word = parsed.word(site.first if site.confusion.hosts else site.stop - 1)
    return f"word:{name_of(word)}:{word.base_reading}"


def word_of(cue: str) -> str:
    """The name of the word that a sentence must hold to have the cue."""
    return cue.partition(":")[2].partition(":")[0]


def is_telling(cue: str) -> bool:
    """Whether it names a content word that goes with the site, as 乗る does with を."""
    return cue.startswith(_TELLING_ROLES) and has_japanese(word := word_of(cue)) and word[0] != "-"


def name_of(word: Word) -> str:
    """A pronoun or a word of grammar is marked, as it says little of the sentence by itself."""
    if word.pos2 == "数詞":
        return "0"
    is_content = word.pos in CONTENT_WORDS and word.pos != "代名詞"
    return word.lemma if is_content else f"-{word.lemma}"
