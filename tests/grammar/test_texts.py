import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from app.grammar.explaining import reason_to_check
from app.grammar.kinds.expressions import EXPRESSIONS
from app.grammar.reason import Locale, locale_for, texts
from app.japanese.lexicon import CONSTRUCTIONS, CONTRASTS, COUNTERS, FRAMES, SET_PHRASES

EDIT_TYPES = texts("en")["types"]
LOCALES = get_args(Locale)


def placeholders(locale):
    return {
        f"{table}.{name}": {field for _, field, _, _ in Formatter().parse(text) if field}
        for table, entries in texts(locale).items()
        for name, text in entries.items()
    }


@pytest.mark.parametrize("locale", [locale for locale in LOCALES if locale != "en"])
def test_locales_have_the_same_keys_and_placeholders(locale):
    assert placeholders(locale) == placeholders("en")


def test_every_gloss_is_in_every_locale():
    glosses = [*(c for c in COUNTERS.values() if c.keys() & LOCALES), *SET_PHRASES.values()]
    glosses += [gloss for group in CONTRASTS for gloss in group.values()]
    assert [gloss for gloss in glosses if not all(map(gloss.get, LOCALES))] == []


def test_texts_are_filed_under_types():
    assert texts("en").keys() - EDIT_TYPES.keys() == {"types", "any", "hint"}


@pytest.mark.parametrize("lacks", [False, True])
def test_a_hint_of_every_type_names_its_words(lacks):
    for kind in EDIT_TYPES:
        assert "「駅を」" in reason_to_check("駅を", kind, lacks=lacks).text("en")


def test_the_data_names_only_texts_that_exist():
    named = {expression["text"] for expression in EXPRESSIONS}
    named |= {f"particle.{frame.role}" for frames in FRAMES.values() for frame in frames}
    named |= {f"verb_form.{form}_before" for form in CONSTRUCTIONS}
    assert named - placeholders("en").keys() == set()


def test_the_manual_lists_every_type():
    manual = (Path(__file__).parents[2] / "docs" / "edits.md").read_text(encoding="utf-8")
    types = manual.partition("## Types")[2].partition("\n## ")[0]
    assert re.findall(r"^\| `(\w+)`", types, re.MULTILINE) == list(EDIT_TYPES)


@pytest.mark.parametrize(
    ("locale", "tags"),
    [
        ("en", ["en", "en-US", "eng", "fr", "pt_BR", "xx", "und", ""]),
        ("ja", ["ja", "JA-jp", "jpn"]),
        ("zh", ["zh", "zh-CN", "zh_TW", "zh-Hant-HK", "zho", "chi", "cmn-Hans"]),
        ("ko", ["ko", "ko_KR", "KOR", "ko-XY"]),
        ("vi", ["vi", "vi-VN", "vie"]),
    ],
)
def test_a_tags_language_chooses_the_locale(locale, tags):
    assert {tag: locale_for(tag) for tag in tags} == dict.fromkeys(tags, locale)


def test_korean_puts_no_particle_after_a_placeholder_that_depends_on_its_sound():
    chosen_by_sound = re.compile("}[」)]?(은|는|이|가|을|를|와|과|으?로|이?라|이?나)(?![가-힣])")
    every = [text for entries in texts("ko").values() for text in entries.values()]
    assert list(filter(chosen_by_sound.search, every)) == []


def test_chinese_quotes_the_japanese_words_that_it_names():
    glosses = {"use", "other_use", "things", "meaning"}
    for entries in texts("zh").values():
        for text in entries.values():
            assert set(re.findall(r"{(\w+)}", re.sub("「.*?」", "", text))) <= glosses, text
