"""Each rule gives a reason only where it is sure of it. The first that answers is heard."""

from app.correction.explaining.knowledge import WORDS
from app.correction.explaining.reason import Reason
from app.correction.explaining.rules import (
    adjectives,
    copula,
    expressions,
    modifiers,
    particles,
    politeness,
    spelling,
    tense,
    verbs,
    word_choice,
)
from app.correction.explaining.site import Site

RULES = (
    spelling.punctuation,
    spelling.chinese_form,
    spelling.particle_spelling,
    expressions.fixed_expression,
    expressions.sentence_pattern,
    word_choice.counter,
    word_choice.another_word,
    modifiers.link_to_noun,
    copula.copula,
    politeness.plain_inside_sentence,
    tense.tense,
    spelling.okurigana,
    adjectives.i_adjective,
    adjectives.na_adjective,
    particles.particle,
    tense.aspect,
    verbs.verb_form,
    spelling.kana,
    spelling.kanji,
)


def unexplained(site: Site) -> Reason:
    """Says what to write, and claims nothing more."""
    first, stop = site.phrase()
    kind = _type_by_words(site)
    if kind == "particle":
        return site.reason("particle.better", wrong=site.old, right=site.new)
    # A kana or two mean little without the word that they belong to.
    stands_alone = site.whole_words and (
        len(site.old + site.new) > 2 or not spelling.is_in_hiragana(site)
    )
    if not site.old and (stands_alone or not site.wrong(first, stop)):
        return site.reason(f"{kind}.missing")
    if not site.new and (stands_alone or not site.right(first, stop)):
        return site.reason(f"{kind}.needless")
    return site.reason(f"{kind}.better")


def _type_by_words(site: Site) -> str:
    if {site.old, site.new} <= WORDS["case_particles"]:
        return "particle"
    first, _ = site.phrase()
    head, touched = site.word(first), site.word(site.index)
    content = touched.pos in (
        "名詞",
        "代名詞",
        "動詞",
        "形容詞",
        "形状詞",
        "副詞",
        "連体詞",
        "接続詞",
    )
    if content and site.old and site.new and site.at_word_start and touched.pos2 != "非自立可能":
        return "word_choice"
    if not spelling.is_in_hiragana(site):
        return "word_choice" if content and site.old and site.new else "other"
    if head.pos in ("動詞", "形容詞") and site.start > site.offset(first):
        return "verb_form" if head.pos == "動詞" else "adjective_form"
    if touched.lemma in ("だ", "です"):
        return "copula"
    inside_noun = touched.pos == "名詞" and not site.at_word_start and site.after == site.index + 1
    return "spelling" if inside_noun and len(site.old) == len(site.new) == 1 else "other"
