import pytest

from app.correction.candidates import Candidate
from app.correction.placing import placed
from app.correction.selection import Revision
from app.correction.sentence import japanese_sentences
from app.text.changes import Change, difference


def only_sentence(text, ignore=()):
    (sentence,) = japanese_sentences(text, ignore)
    return sentence


@pytest.mark.parametrize(
    ("text", "folded_fix", "fixed"),
    [
        ("私は 学校 行く", "私は学校に行く。", "私は 学校に 行く"),
        ("ｽﾊﾟｰです。", "スーパーです。", "ｽｰﾊﾟｰです。"),
        ("ｽｰﾊｰです。", "スーパーです。", "ｽｰﾊﾟｰです。"),
        ("駅て\u3099行く♪", "駅に行く。", "駅に行く♪"),
        ("高いて\u3099した。", "高かったです。", "高かったて\u3099す。"),
    ],
)
def test_a_fix_is_written_as_the_caller_writes(text, folded_fix, fixed):
    sentence = only_sentence(text)
    assert placed(sentence, difference(sentence.text, folded_fix)).apply(text) == fixed


@pytest.mark.parametrize(
    ("text", "word", "allowed"),
    [
        ("田中さんが来た。", "中", False),
        ("ミンジュンさんが来た。", "ジュ", False),
        ("京都に行く。", "都", False),
        ("三十人いる。", "十", False),
        ("12時です。", "2", False),
        ("https://example.com/日本を見る を見て", "を", False),
        ("私は🍣を好き。", "を", False),
        ("㍍です。", "ー", False),
        ("田中さんが来た。", "が", True),
        ("Pythonを好きです。", "を", True),
    ],
)
def test_names_numbers_and_addresses_are_protected(text, word, allowed):
    sentence = only_sentence(text)
    start = sentence.text.index(word)
    assert sentence.allows(Change(start, start + len(word), "の")) is allowed


def test_an_unfinished_line_keeps_its_end():
    sentence = only_sentence("明日は学校に")
    assert not sentence.allows(Change(5, 6, ""))
    assert not sentence.allows(Change(6, 6, "です"))


def test_later_fixes_are_placed_in_the_first_text_and_never_rework_earlier_ones():
    revision = Revision(only_sentence("高いでしたから店を行かない。"))
    assert revision.select([Candidate(Change(1, 5, "かったです"), "search", 0.9)], 0.5, most=1)
    candidates = [
        Candidate(Change(2, 3, ""), "search", 0.99),
        Candidate(Change(9, 10, "に"), "search", 0.8),
        Candidate(Change(9, 10, "へ"), "search", 0.6),
        Candidate(Change(9, 10, "が"), "search", 0.05),
    ]
    assert revision.select(candidates, 0.5, most=1)
    assert revision.text == "高かったですから店に行かない。"
    assert revision.accepted[1] == (Change(8, 9, "に"), 0.8, ("へ",))
    assert revision.in_context(revision.accepted[1]) == (
        "高かったですから店を行かない。",
        (9, 10, "に"),
    )


@pytest.mark.parametrize(("judged", "served"), [(0.1, 0.8), (0.95, 0.95)])
def test_an_edit_of_both_judge_and_rule_is_made_once(judged, served):
    change, revision = Change(4, 5, "匹"), Revision(only_sentence("金魚が五人います。"))
    revision.select([Candidate(change, "search", judged), Candidate(change, "rule", 0.8)], 0.05, 2)
    assert revision.accepted == [(change, served, ())]
