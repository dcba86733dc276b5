import json

import pytest

from app.corpus.options import Limits
from app.corpus.records import CorrectText, Dropped, Pair
from app.errors import InputError, LimitError

WRONG, RIGHT = "学校を行きます。", "学校に行きます。"


def journal(source, *corrections):
    return json.dumps(["1", "2", "Japanese", "English", [source], [corrections]]) + "\n"


def field(source, correction):
    items = f'<li class="incorrect">{source}</li><li class="corrected">{correction}</li>'
    return f'<ul class="correction_field">{items}</ul>\n'


@pytest.mark.parametrize("sample", ["lang8.dat", "lang8.html"])
@pytest.mark.parametrize("name", ["upload", "log.txt"])
def test_samples_give_the_expected_pairs(read, samples, expected, sample, name):
    reading = read((samples / sample).read_bytes(), name)
    assert reading.pairs == expected
    assert reading.summary.correct_sentences == 1


def test_statistics_of_the_dump(read, samples):
    summary = read((samples / "lang8.dat").read_bytes()).summary
    assert (summary.pairs, summary.sentences, summary.mean_corrections) == (6, 5, 1.2)
    assert summary.corrections_per_sentence == {"1": 4, "2": 1}
    assert summary.first_languages == {"en": 3, "zh": 2, "es": 1}
    assert summary.dropped == {"uncorrected": 1, "other_language": 1, "too_distant": 1}
    assert summary.bad_rows == []
    assert list(summary.inserted_characters.values()) == [1, 4, 0, 0, 1, 0, 0, 0, 0, 0, 0]
    assert list(summary.deleted_characters.values()) == [0, 4, 1, 1, 0, 0, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("source", "revision", "target", "comment"),
    [
        (WRONG, "[sline]が[/sline]学校[sline]を[/sline]に行きます。", RIGHT, None),
        (WRONG, "学校[sline][f-red]を[/sline][/f-red][青]に[/青]行きます。", RIGHT, None),
        (WRONG, "学校[sline]を[sline]が[/sline]で[/sline]に行きます。", RIGHT, None),
        (WRONG, "学校[/sline][f-bold]に行きます。[sline]", RIGHT, None),
        (WRONG, RIGHT + "　ＯＫ！", RIGHT, None),
        (WRONG, RIGHT + "(move: に) Good", RIGHT, "move: に"),
        (WRONG, RIGHT + "OK（助詞（に））（方向）", RIGHT, "助詞（に） 方向"),
        (WRONG, "学校に行きます（助詞）。", RIGHT, "助詞"),
        ("明日がOK", "明日はOK", "明日はOK", None),
        ("これがBOK", "これがBOOK", "これがBOOK", None),
        ("楽しいだ（笑）", "楽しい（笑）", "楽しい（笑）", None),
        ("楽しいだ（笑）", "楽しい（笑）（だは不要）", "楽しい（笑）", "だは不要"),
        ("京都（ふるいの町）", "京都（古い町）", "京都（古い町）", None),
        ("[1]が書く", "[1]を書く", "[1]を書く", None),
    ],
)
def test_a_revision_is_cleaned(read, source, revision, target, comment):
    assert read(journal(source, revision)).records == [Pair(source, target, "en", comment)]


@pytest.mark.parametrize(
    "revision", ["GOOD", " ok. ", "(OK)", RIGHT, RIGHT + " GOOD", RIGHT + "（いい文です）"]
)
def test_a_passed_sentence_is_correct_text(read, revision):
    assert read(journal(RIGHT, revision, "OK")).records == [CorrectText(RIGHT, "en")]


@pytest.mark.parametrize(
    ("revision", "reason"),
    [
        ("OK", "disputed"),
        ("学校[sline]をに行きます。", "unclosed_deletion"),
        (f"[sline]{WRONG}[/sline]", "deleted"),
        ("I go to school.", "not_japanese"),
        ("毎朝歩いて学校に行きます。", "too_distant"),
        ("あ" * 1001, "too_long"),
        ("学校\ud800行きます。", "undecodable"),
    ],
)
def test_a_dropped_revision_spares_the_others(read, revision, reason):
    reading = read(journal(WRONG, revision, RIGHT))
    assert (reading.pairs, reading.dropped) == ([(WRONG, RIGHT)], [(1, reason)])


@pytest.mark.parametrize(("max_distance", "pairs"), [(None, 2), (4, 1), (6, 3), (0, 3)])
def test_the_distance_is_a_setting(read, max_distance, pairs):
    line = journal(WRONG, RIGHT, "私は毎日" + RIGHT, "私は毎日、" + RIGHT)
    assert len(read(line, max_distance=max_distance).pairs) == pairs


def test_raw_controls_are_read_and_broken_lines_reported(read):
    raw = f'["1","2","Japanese",null,["学校を\x00行きます。\t"],[["{RIGHT}\x0b"]]]\n'
    broken = ['["1","2","Japanese"', '["1","2","Japanese","",["あ"],[[3]]]', "[" * 9999]
    uneven = '["1","2","Japanese","",["あ","い"],[[]]]'
    reading = read(raw + "\n".join([*broken, uneven]), "log.dat", l1="Korean")
    assert reading.records[0] == Pair(WRONG, RIGHT, "ko")
    assert reading.dropped == [(line, "malformed") for line in (2, 3, 4, 5)]


def test_a_page_as_browsers_read_it(read):
    page = f"""<html><script>"<li class='incorrect'>"</script><![x]><li class="incorrect">外</li>
    <UL class='box correction_field'>
      <li class=incorrect>{WRONG}
      <li class="corrected">学校<span class="sline"><b>を</span>
          <span class="red">&#12395;</span>行きます。<img src=x>
          <p class="correction_comment">&lt;に&gt;<br>です
      <li class="corrected">学校へ行きます。
    </UL><p>後</p>"""
    assert read(page).records == [
        Pair(WRONG, RIGHT, None, "<に> です"),
        Pair(WRONG, "学校へ行きます。"),
    ]


def test_a_page_cut_short_gives_no_half_sentence(read):
    reading = read(field(WRONG, RIGHT) + field(WRONG, RIGHT).removesuffix("す。</li></ul>\n"))
    assert (reading.pairs, reading.dropped) == ([(WRONG, RIGHT)], [(2, "malformed")])


def test_a_page_may_be_one_long_line_but_not_one_long_element(read):
    limits = Limits(line_characters=500)
    assert len(read(field(WRONG, RIGHT).strip() * 50, limits=limits).pairs) == 50
    with pytest.raises(LimitError, match="500 characters"):
        read("<!--" + "あ" * 600, limits=limits)


def test_aligned_files(read):
    reading = read(f"{WRONG}\r\n\r\n雨だ。\r\n\r\n", second=f"{RIGHT}\n\n雨だ。".encode("cp932"))
    assert reading.records == [Pair(WRONG, RIGHT), CorrectText("雨だ。")]


def test_aligned_files_keep_the_papers_rules(read):
    free = "毎朝歩いて学校に行きます。"
    reading = read(f"{WRONG}\n雨です。\n{WRONG}\n", second=f"{RIGHT}\nOK\n{free}\n")
    assert (reading.format, reading.correct) == ("aligned", ["雨です。"])
    assert (reading.pairs, reading.dropped) == ([(WRONG, RIGHT)], [(3, "too_distant")])


def test_files_that_are_not_aligned_are_refused(read):
    with pytest.raises(InputError, match="2 lines and the corrections 1"):
        read(f"{WRONG}\n{WRONG}\n", second=RIGHT, format="aligned")


@pytest.mark.parametrize(("name", "format_"), [("japanese.incor", None), ("a.txt", "aligned")])
def test_half_of_an_aligned_corpus_is_not_native_text(read, name, format_):
    with pytest.raises(InputError, match="corrected_file"):
        read(WRONG, name, format=format_)


def test_native_text_is_split_into_sentences(read):
    assert read("雨です。傘は1,000円です。\n\nThe end\n").records == [
        CorrectText("雨です。", is_native=True),
        CorrectText("傘は1,000円です。", is_native=True),
        Dropped(3, "not_japanese", "the text has no Japanese in it", "The end"),
    ]
