import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.correction.exercise import check_answer
from app.text.changes import apply_all


def followed(text, answer):
    return apply_all(text, [edit.change for edit in answer.edits])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("あには まいあさ ぎゅうにゅうを のみます", "兄は毎朝牛乳を飲みます。"),
        ("ｺｰﾋｰ､ ください!", "コーヒーください。"),
        ("ぱんを たべます", "パンを食べます。"),
        ("友だちと子どもがべん強します", "友達と子供が勉強します。"),
        ("私はにほんじんです", "わたしは日本人です。"),
        ("おかあさんは うちに います", "お母さんは家にいます。"),
        ("あす いきます", "明日行きます。"),
        ("しちじに おきます", "７時に起きます。"),
        ("七時に起きます", "7時に起きます。"),
        ("さんぜんろっぴゃくえんです", "3,600円です。"),
        ("にがつじゅうよっかです", "2月14日です。"),
        ("いっしゅうかんに みっつ", "1週間に3つ"),
        ("はやとさんです", "隼人[はやと]さんです。"),
        ("はい。そうです", "はい、そうです。"),
    ],
)
def test_script_width_spaces_and_punctuation_do_not_count(text, expected):
    for one, other in ((text, expected), (expected, text))[: 1 + ("[" not in expected)]:
        answer = check_answer(one, ["違います。", other], "en")
        assert (answer.verdict, answer.closest, answer.edits) == ("equivalent", other, ())


@pytest.mark.parametrize(
    ("text", "expected", "mended"),
    [
        ("あには みずが のみます", "兄は水を飲みます。", "あには みずを のみます"),
        ("わたしわ がくせいです", "私は学生です。", "わたしは がくせいです"),
        ("今日は熱いです。", "今日は暑いです。", "今日は暑いです。"),
        ("がこうです", "学校です。", "がっこうです"),
        ("すいを のみます", "水を飲みます。", "水を のみます"),
        ("よんじに おきます", "4時に起きます。", "よじに おきます"),
        ("さんほん あります", "3本あります。", "さんぼん あります"),
        ("にほんにんです", "日本人です。", "にほんじんです"),
        ("ビルです", "ビールです。", "ビールです"),
        ("3.5です", "35です。", "35です"),
        ("はい。", "はい、そうです。", "はい、そうです。"),
        ("", "学生です。", "学生です"),
        ("先生[せんせい]です", "学生です。", "学生[がくせい]です"),
    ],
)
def test_edits_lead_to_the_answer_in_the_learners_own_spelling(text, expected, mended):
    answer = check_answer(text, [expected], "en")
    assert (answer.verdict, followed(text, answer)) == ("different", mended)


@pytest.mark.parametrize(
    ("text", "explanation"),
    [
        ("駅を行きます。", "行く takes に for its destination"),
        ("えきに いくます。", "ます"),
        ("駅へ行きます。", "The expected answer has 「"),
        ("海に行きます。", "The expected answer has 「駅」 here, not 「海」."),
    ],
)
def test_an_error_gets_its_rule_and_good_japanese_only_what_was_expected(
    corrector, text, explanation
):
    (edit,) = corrector.correct(text, expected=["駅に行きます。"]).answer.edits
    assert explanation in edit.explanation
    assert ("expected" in edit.explanation) == ("expected" in explanation)


def test_the_model_does_not_lead_away_from_an_accepted_answer(corrector):
    text = "電車を乗ります。"
    for expected, verdict in ((text, "same"), ("でんしゃをのります", "equivalent")):
        result = corrector.correct(text, expected=[expected])
        assert (result.answer.verdict, result.corrected, result.edits) == (verdict, text, ())
    assert corrector.correct(text, expected=["電車に乗ります。"]).edits


WORDS = "私 わたし は が 本 ほん を 読み よみ ます ました 3 人 パン 、 。 ？ 😀 **"
sentences = st.lists(st.sampled_from([*WORDS.split(), " ", "\n"]), max_size=8).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(sentences, st.sampled_from(["私は本を読みます。", "はい、3人がパンをよみました。"]))
def test_following_the_edits_makes_any_answer_accepted(text, expected):
    mended = followed(text, check_answer(text, [expected], "ko"))
    assert check_answer(mended, [expected], "en").verdict != "different"
