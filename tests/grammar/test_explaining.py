from statistics import mean
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.grammar.explaining import find_reason
from app.grammar.points import POINTS
from app.grammar.reason import Locale, Reason, texts
from app.japanese.alignment import changes_between
from app.resources import GUARD_SET, STARTER_MODEL
from app.text.changes import Change
from app.text.folding import fold_text
from tests.support.kinds import edit_in


def explain(sentence, change, locale):
    return find_reason(sentence, change).text(locale)


def test_an_unsure_reason_says_only_what_to_write():
    sentence, change = edit_in("象[も>は]鼻を上げた。")
    assert explain(sentence, change, "en") == "Here 「象は」 fits better than 「象も」."
    assert explain(sentence, change, "ja") == "ここは「象も」より「象は」のほうが合います。"
    assert not find_reason(sentence, change).is_given


@pytest.mark.parametrize(
    ("key", "is_given"),
    [
        ("particle.destination", True),
        ("tense.past_after", True),
        ("tense.past", False),
        ("particle.missing_after", False),
        ("spelling.word", False),
        ("word_choice.better", False),
        ("any.expected", False),
        ("other.expected_missing", False),
        ("hint.particle", False),
    ],
)
def test_only_a_text_that_says_why_counts_as_a_reason(key, is_given):
    assert Reason(key).is_given == is_given


def test_most_edits_that_journals_need_are_given_a_reason():
    """A floor, on the corrections themselves so that no model has to run."""
    lines = (STARTER_MODEL / "journal-dev.tsv").read_text(encoding="utf-8").splitlines()
    pairs = [map(fold_text, line.split("\t")) for line in lines[::4] if "\t" in line]
    reasons = [
        find_reason(source, change)
        for source, target in pairs
        for change in changes_between(source, target)
    ]
    assert len(reasons) > 500
    assert mean(reason.is_given for reason in reasons) > 0.8
    assert mean(reason.point is not None for reason in reasons) > 0.8


def test_the_extent_of_a_change_does_not_matter():
    tight, wide = edit_in("靴を脱い[て>で]ください。"), edit_in("靴[を脱いてく>を脱いでく]ださい。")
    assert explain(*tight, "en") == explain(*wide, "en") == "The て-form of 脱ぐ is 脱いで."


def test_only_an_old_form_in_zuru_is_named_by_its_newer_one():
    assert explain(*edit_in("足を引きず[り>っ]て歩く。"), "en").startswith(
        "The て-form of 引きずる"
    )
    assert "信じる" in explain(*edit_in("友達[が>を]信じる。"), "en")


def check_is_explained(sentence, change):
    reason = find_reason(sentence, change)
    assert reason.type in texts("en")["types"]
    assert reason.point is None or reason.point in POINTS
    for locale in get_args(Locale):
        assert reason.text(locale).endswith("。" if locale in ("ja", "zh") else ".")


def test_every_edit_of_the_guard_set_is_explained_in_both_directions():
    for line in GUARD_SET.read_text(encoding="utf-8").splitlines():
        source, *corrections = map(fold_text, line.split("\t"))
        for target in corrections:
            for before, after in ((source, target), (target, source)):
                for change in changes_between(before, after):
                    check_is_explained(before, change)


PIECES = """
は が を に で と の な だ です ます ません た て ない い く っ ん ー る れ られ せ し する くる
き ある いる 行 行く 食べ よん 高 よ 静か きれい 学校 上 前 三 本 お 先生 昨日 気 、 。 「 {old} 😀
から ば たら も か こと よう そう みたい 的 さ 」 ？ できる くれ なる 一番 ほう 時 間
"""
pieces = st.lists(st.sampled_from(PIECES.split()) | st.sampled_from(" \n\0\ud800"), max_size=4).map(
    "".join
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(pieces, pieces | st.text(max_size=3), pieces | st.text(max_size=3), pieces)
def test_any_change_is_explained(before, old, new, after):
    check_is_explained(before + old + after, Change(len(before), len(before + old), new))
