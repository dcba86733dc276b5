import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.corpus.examples import Example
from app.correction.edits import Proposal
from app.correction.textbook import RULES, Record, Textbook, findings
from app.errors import ModelError
from app.japanese.morphology import analyse
from app.text.changes import Change
from app.training.judging.trials import try_rules

# A rule, a sentence, its correction, and a look-alike that is right.
CASES = [
    line.split()
    for line in """
counter 金魚が五人います。 金魚が五匹います。 猫は二人で世話をします。
counter 猫を二人飼っています。 猫を二匹飼っています。 二人の猫が好きです。
counter 三本の雑誌を捨てた。 三冊の雑誌を捨てた。 本は三枚破れていた。
counter 傘を12枚借りた。 傘を12本借りた。 あの犬はいくつですか。
giving 叔父は私に時計をあげた。 叔父は私に時計をくれた。 私は叔父に時計をあげた。
giving 姉が僕に歌を教えてあげました。 姉が僕に歌を教えてくれました。 私にあげると言った。
existence 交番は橋の向かいにいます。 交番は橋の向かいにあります。 学校は五時までいます。
existence 弟は木の下にあります。 弟は木の下にいます。 近くに花屋さんがあります。
past_time 先月は忙しいです。 先月は忙しかったです。 先月から忙しいです。
past_time 高校生の時、数学が苦手です。 高校生の時、数学が苦手でした。 去年の写真がきれいです。
future_time あさって、川で泳ぎました。 あさって、川で泳ぎます。 来月の切符を買いました。
future_time 来週は山に登りました。 来週は山に登ります。 来週、予約しました。
hobby 姉の趣味は山に登ります。 姉の趣味は山に登ることです。 趣味は人生を変えます。
tari 夏は泳いだり、山に登ります。 夏は泳いだり、山に登ったりします。 泳いだり登ったりします。
place_of_action 寮に遊びました。 寮で遊びました。 寮に遊びに行きました。
place_of_action 食堂を飲みます。 食堂で飲みます。 週末は家で図書館の本を読みます。
question_word だれは歌いますか。 だれが歌いますか。 何はともあれ、歌いますか。
quotation 「ただいま」弟が言いました。 「ただいま」と弟が言いました。 「ただいま」を言いました。
""".strip().splitlines()
]


def results(sentence):
    return [(name, change.apply(sentence)) for name, change in findings(sentence)]


@pytest.mark.parametrize(("rule", "wrong", "right", "look_alike"), CASES)
def test_a_rule_mends_its_error_and_nothing_like_it(rule, wrong, right, look_alike):
    assert results(wrong) == [(rule, right)]
    assert results(right) == results(look_alike) == []


def test_every_rule_has_a_case():
    assert {case[0] for case in CASES} == set(RULES)


WORDS = sorted({word.surface for case in CASES for word in analyse(case[1])})


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(CASES), st.data())
def test_a_mangled_sentence_gets_real_changes_inside_it(case, data):
    start, end = sorted(data.draw(st.integers(0, len(case[1]))) for _ in range(2))
    sentence = case[1][:start] + data.draw(st.sampled_from(["", *WORDS])) + case[1][end:]
    for _, change in findings(sentence):
        assert 0 <= change.start <= change.end <= len(sentence)
        assert change.apply(sentence) != sentence


def test_confidence_is_the_rules_record_and_an_untried_rule_is_silent(tmp_path):
    wrong = "金魚が五人います。"
    examples = [
        Example(wrong, ("金魚が五匹います。",)),
        Example("切符を三本買う。", ("切符を三まい買う。",)),
        Example("傘を三枚買う。", ("傘を三枚買う。",)),
    ]
    try_rules(examples).save(tmp_path / "records.json")
    textbook = Textbook.load(tmp_path / "records.json")

    assert textbook.review(wrong, []) == [Proposal(Change(4, 5, "匹"), 2 / 5)]
    assert textbook.review("だれは歌いますか。", []) == []


@pytest.mark.parametrize(("judged", "served"), [(0.1, 0.8), (0.95, 0.95)])
def test_an_edit_of_both_judge_and_rule_is_offered_once(judged, served):
    change = Change(4, 5, "匹")
    textbook = Textbook({"counter": Record(right=8)})
    reviewed = textbook.review("金魚が五人います。", [Proposal(change, judged)])
    assert reviewed == [Proposal(change, served)]


def test_damaged_records_are_refused_by_name(tmp_path):
    (tmp_path / "records.json").write_text('{"counter": {"right": -1}}')
    with pytest.raises(ModelError, match=r"records\.json"):
        Textbook.load(tmp_path / "records.json")
