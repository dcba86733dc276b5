from hypothesis import given, settings
from hypothesis import strategies as st

from app.grammar.explaining import find_reason
from app.grammar.reason import texts
from app.japanese.alignment import changes_between
from app.resources import GUARD_SET
from app.text.changes import Change
from app.text.folding import fold_text
from tests.support.kinds import edit_in


def explain(sentence, change, locale):
    return find_reason(sentence, change).text(locale)


def test_an_unsure_reason_says_only_what_to_write():
    sentence, change = edit_in("象[は>が]鼻を上げた。")
    assert explain(sentence, change, "en") == "Here 「象が」 fits better than 「象は」."
    assert explain(sentence, change, "ja") == "ここは「象は」より「象が」のほうが合います。"


def test_the_extent_of_a_change_does_not_matter():
    tight, wide = edit_in("靴を脱い[て>で]ください。"), edit_in("靴[を脱いてく>を脱いでく]ださい。")
    assert explain(*tight, "en") == explain(*wide, "en") == "The て-form of 脱ぐ is 脱いで."


def check_is_explained(sentence, change):
    assert find_reason(sentence, change).type in texts("en")["types"]
    assert explain(sentence, change, "en").endswith(".")
    assert explain(sentence, change, "ja").endswith("。")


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
"""
pieces = st.lists(st.sampled_from(PIECES.split()) | st.sampled_from(" \n\0\ud800"), max_size=4).map(
    "".join
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(pieces, pieces | st.text(max_size=3), pieces | st.text(max_size=3), pieces)
def test_any_change_is_explained(before, old, new, after):
    check_is_explained(before + old + after, Change(len(before), len(before + old), new))
