from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.prose.finding import find_prose
from app.prose.passages import passages


def sentences(text):
    return ["".join(each.split()) for each in find_prose(text).sentences()]


@pytest.mark.parametrize(
    "text",
    [
        "雨[あめ]が 降[ふ]る。",
        "雨（あめ）が降る（ふる）。",
        "雨 (アメ) が降【ふ】る。",
        "雨が降る（あめがふる）。",
        "｜雨《あめ》が降《ふ》る。",
        "{雨|あめ}が[降]{ふ}る。",
        "雨(ame)が降る (It rains)。",
        "<ruby><rb>雨</rb><rp>(</rp><rt>あめ</rt><rp>)</rp></ruby>が降る。",
        '<p class="a"><a href="a?b=1">雨</a>が<br>降る。</p><!-- 晴れ --><script>"雪。"</script>',
        "&#38632;が&nbsp;降る。",
        "## **雨**が_降る_。",
        "> [雨[あめ]](rain_(weather).md)が\n> ==降る==。",
        "1. {{c1::雨::weather}}が降る。[sound:rain.mp3]",
        "・[b]雨[/b]~~を~~が<del>雪</del>降る。",
        "雨☔が降る。",
        "雨（が）降る。",
        "雨が\r\n降\r\nる。",
    ],
)
def test_what_is_no_prose_is_read_past(text):
    assert sentences(text) == ["雨が降る。"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("歯（は）が痛い。", "歯が痛い。"),
        ("家（が）ある。", "家がある。"),
        ("隠（かく）れ家（が）だ。", "隠れ家だ。"),
        ("**3**日（か）で2*3*4だ。", "3日で2*3*4だ。"),
        ("私（は）元気だ。", "私は元気だ。"),
        ("日（に）本（ほん）で飲（の）む。", "日本で飲む。"),
        ("兄（二十歳の学生）だ。", "兄（二十歳の学生）だ。"),
        ("私__駅__行く。", "私__駅__行く。"),
        ("明日は__駅__に行く。", "明日は駅に行く。"),
        ("a<bなら5*3だ。", "a<bなら5*3だ。"),
    ],
)
def test_brackets_and_marks_that_look_alike_are_told_apart(text, expected):
    assert sentences(text) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("雨が降りました　でも出かけます", "雨が降りました|でも出かけます"),
        ("雨が降りました　から出かけません", "雨が降りましたから出かけません"),
        ("雨だ　家にいる", "雨だ|家にいる"),
        ("きのう かった ほんを よむ。", "きのうかったほんをよむ。"),
        ("あめが ふりました かさを かいました", "あめがふりました|かさをかいました"),
        ("寝ました(笑)起きましたw走った👍🏻食べた^^", "寝ました|起きました|走った|食べた"),
        ("私は🍣を食べた", "私は🍣を食べた"),
        ("買い物\n本を読む\n早く寝る", "買い物|本を読む|早く寝る"),
        ("夏の旅行\n去年、海へ行きました。", "夏の旅行|去年、海へ行きました。"),
        (
            "去年、父と海へ行って泳いだ\n日のことを書きます。",
            "去年、父と海へ行って泳いだ日のことを書きます。",
        ),
        ("海が\n\n好きだ。", "海が|好きだ。"),
        ("# 海で\n泳ぐ。", "海で|泳ぐ。"),
        ("- 海で\n- 山で", "海で|山で"),
        ("「海で\n泳ぐ。」と言った。", "「海で泳ぐ。」と言った。"),
        ("「寒い。」\nと言った。", "「寒い。」と言った。"),
        ("「寒い。」\n「暑い。」", "「寒い。」|「暑い。」"),
        ("海は広いな\n山に行く。", "海は広いな|山に行く。"),
        ("雨が降った\nでも行った", "雨が降った|でも行った"),
        ("海に行きた\nくない", "海に行きたくない"),
        ("見ました♪⼈がいる。30℃", "見ました|⼈がいる。|30℃"),
        ("海です I like it\nNew York が 好き", "海です|Ilikeit|NewYorkが好き"),
        ("A：3:15に行く", "A|3:15に行く"),
    ],
)
def test_where_a_sentence_ends(text, expected):
    assert sentences(text) == expected.split("|")


PIECES = """
雨 が 降り ます た 。 、 「 」 [ ] ( ) （ ） あめ ** _ ` ~~ < > <b> </b> <ruby> <rt> </rt> </ruby>
<br>
](a) {{c1:: }} | ｜ 《 》 { } &amp; 😊 w : → × # - 1. a http://a
"""
pieces = st.sampled_from([*PIECES.split(), " ", "\u3000", "\n", "\r\n", "\t", "\0", "\u3099"])


@settings(derandomize=True, deadline=None, max_examples=600)
@given(st.lists(pieces, max_size=16).map("".join))
def test_every_character_points_to_its_own_place_in_the_source(source):
    prose = find_prose(source)
    text, spans = (
        prose.excerpt.text,
        list(zip(prose.excerpt.starts, prose.excerpt.ends, strict=True)),
    )
    assert all(first == second or first[1] <= second[0] for first, second in pairwise(spans))
    for character, (start, end) in zip(text, spans, strict=True):
        assert character in source[start:end] or character in "\n X\ufffc&"
    assert len(prose.mentioned) == len(prose.quoted) == len(text)


def test_a_line_waits_for_the_next_only_if_it_may_go_on():
    lines = [
        "雨だ。",
        "風が",
        "強い。",
        "「寒い。",
        "帰る。」",
        "```",
        "あ。",
        "```",
        "",
        "海",
        None,
        "山",
    ]
    assert list(map(len, passages(lines))) == [1, 2, 2, 3, 1, 1, 1]
