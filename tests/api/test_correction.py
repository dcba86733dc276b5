import json

import pytest

from app.api.schemas import MAX_BATCH_TEXTS, MAX_TEXT_CHARACTERS
from tests.support.api import FAULTY, MENDED, problem, replace_utf16

JSON = {"Content-Type": "application/json"}


def test_a_sentence_is_corrected(service):
    answer = service.post("/correct", json={"text": FAULTY}).json()
    [edit] = answer["edits"]
    assert answer["text"] == FAULTY
    assert answer["corrected"] in MENDED
    assert answer["model"] == service.get("/health").json()["model"]
    assert (edit["start"], edit["end"], edit["original"], edit["type"]) == (2, 3, "を", "particle")
    assert edit["explanation"]


@pytest.mark.parametrize("before", ["😀𠮷田さんは", "おはよう。\r\n\r\n", "犬です。\0", "\u3000"])
def test_both_kinds_of_offset_point_into_the_text_as_sent(service, before):
    text = before + FAULTY
    answer = service.post("/correct", json={"text": text}).json()
    [edit] = answer["edits"]
    assert answer["corrected"] in {before + mended for mended in MENDED}
    assert text[: edit["start"]] + edit["replacement"] + text[edit["end"] :] == answer["corrected"]
    change = (edit["utf16_start"], edit["utf16_end"], edit["replacement"])
    assert replace_utf16(text, [change]) == answer["corrected"]


def test_ignored_words_are_left_alone(service):
    assert service.post("/correct", json={"text": FAULTY, "ignore": ["を"]}).json()["edits"] == []


def test_options_reach_the_corrector(service):
    text = FAULTY + "赤いの車を買うました。私は音楽を好きです。"
    corrector = service.app.state.service.models.corrector()
    for options in ({"min_confidence": 1.0}, {"locale": "ja"}):
        edits = service.post("/correct", json={"text": text} | options).json()["edits"]
        told = [edit["explanation"] for edit in edits]
        assert told == [edit.explanation for edit in corrector.correct(text, **options).edits]
        assert told != [edit.explanation for edit in corrector.correct(text).edits]


def test_a_language_tag_chooses_the_explanations(service):
    def explanation(locale):
        answer = service.post("/correct", json={"text": FAULTY, "locale": locale}).json()
        return answer["edits"][0]["explanation"]

    groups = ["en en-US EN_gb fr xx", "ja ja-JP", "zh zh-CN zh-Hant-TW", "ko ko-KR", "vi vi-VN"]
    told = [set(map(explanation, group.split())) for group in groups]
    assert [len(each) for each in told] == [1] * 5
    assert len(set.union(*told)) == 5


def test_the_point_of_an_edit_and_of_a_hint_can_be_looked_up(service):
    [edit] = service.post("/correct", json={"text": FAULTY}).json()["edits"]
    [hint] = service.post("/correct", json={"text": FAULTY, "min_confidence": 1.0}).json()["hints"]
    assert hint["point"] == edit["point"] == service.get(f"/points/{edit['point']}").json()["id"]


def test_a_batch_is_brought_to_a_register(service):
    body = {"texts": ["本を読みます。", "本を読む。"], "register": "plain"}
    results = service.post("/correct/batch", json=body).json()["results"]
    assert [result["corrected"] for result in results] == ["本を読む。"] * 2


def test_an_exercise_gets_a_verdict_and_nothing_else_does(service):
    def answer(text):
        body = {"text": text, "expected": ["本です。", "私は新聞を読みます。"]}
        return service.post("/correct", json=body).json()["answer"]

    assert answer("本です。") == {"verdict": "same", "closest": "本です。", "edits": []}
    assert answer("わたしは しんぶんを よみます")["verdict"] == "equivalent"
    different = answer("😀わたしは しんぶんが よみます")
    [edit] = different["edits"]
    assert (different["verdict"], different["closest"]) == ("different", "私は新聞を読みます。")
    assert (edit["start"], edit["utf16_start"], edit["replacement"]) == (10, 11, "を")
    assert "answer" not in service.post("/correct", json={"text": "本です。"}).json()


@pytest.mark.parametrize(
    ("text", "expected", "cause"),
    [
        ("あ" * 501, ["本"], "500 characters"),
        ("本", ["あ" * 500] * 11, "5,000 characters"),
        ("本", ["。"], "no words"),
    ],
    ids=["a long text", "too much expected", "only a stop"],
)
def test_an_exercise_that_cannot_be_checked_is_refused(service, text, expected, cause):
    response = service.post("/correct", json={"text": text, "expected": expected})
    assert cause in problem(response, 422)


def test_effort_chooses_the_judge(service):
    def answer(**options):
        return service.post("/correct/batch", json={"texts": [FAULTY]} | options).json()["results"]

    assert answer() == answer(effort="thorough") != answer(effort="fast")
    assert answer(effort="fast")[0]["corrected"] in MENDED


def test_an_error_that_gets_no_edit_gets_a_hint(service):
    text = "😀" + FAULTY
    answer = service.post("/correct", json={"text": text, "min_confidence": 1.0}).json()
    [hint] = answer["hints"]
    assert (answer["corrected"], answer["edits"]) == (text, [])
    assert (hint["start"], hint["utf16_start"], hint["original"]) == (3, 4, "を")
    assert hint["type"] == "particle"
    assert service.post("/correct", json={"text": "学校に行きます。"}).json()["hints"] == []


@pytest.mark.parametrize("l1", ["en", "zh-CN", "Klingon", "", None])
def test_a_first_language_without_a_model_gets_the_general_one(service, l1):
    assert service.post("/correct", json={"text": FAULTY, "l1": l1}).json()["corrected"] in MENDED


def test_a_full_batch_answers_as_single_requests_do(service):
    texts = [FAULTY, "", "Hello.", "😀" + FAULTY * 4]
    singly = [service.post("/correct", json={"text": text}).json() for text in texts]
    times = MAX_BATCH_TEXTS // len(texts)
    answer = service.post("/correct/batch", json={"texts": texts * times}).json()
    assert answer == {"results": singly * times}


def test_an_empty_batch(service):
    assert service.post("/correct/batch", json={"texts": []}).json() == {"results": []}


def test_the_text_limit_counts_code_points(service):
    text = "😀" * MAX_TEXT_CHARACTERS
    assert service.post("/correct", json={"text": text}).json()["corrected"] == text
    assert "10000" in problem(service.post("/correct", json={"text": text + "。"}), 422)


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("/correct", {}, "body.text"),
        ("/correct", {"text": 1}, "body.text"),
        ("/correct", {"text": "", "min_confidence": 1.5}, "body.min_confidence"),
        ("/correct", {"text": "", "min_confidence": True}, "body.min_confidence"),
        ("/correct", {"text": "", "min_confidance": 0.5}, "body.min_confidance"),
        ("/correct", {"text": "", "ignore": "猫"}, "body.ignore"),
        ("/correct", {"text": "", "locale": "in English"}, "body.locale"),
        ("/correct", {"text": "", "register": "casual"}, "body.register"),
        ("/correct", {"text": "", "expected": []}, "body.expected"),
        ("/correct/batch", {"texts": [], "expected": ["猫"]}, "body.expected"),
        ("/correct", {"text": "", "effort": "slow"}, "body.effort"),
        ("/correct/batch", {"texts": [""] * (MAX_BATCH_TEXTS + 1)}, "body.texts"),
        ("/correct/batch", {"texts": ["", "あ" * (MAX_TEXT_CHARACTERS + 1)]}, "body.texts.1"),
    ],
)
def test_a_faulty_field_is_named(service, path, body, field):
    response = service.post(path, json=body)
    assert field in problem(response, 422)
    assert [fault["field"] for fault in response.json()["errors"]] == [field]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        pytest.param(rb'{"text": "\ud83d\u5b66"}', "surrogate", id="high surrogate"),
        pytest.param(rb'{"text": "a\udc00"}', "surrogate", id="low surrogate"),
        pytest.param(rb'{"\ud83d": ""}', "surrogate", id="surrogate in a key"),
        pytest.param('{"text": "学校"}'.encode("shift_jis"), "UTF-8", id="Shift JIS"),
        pytest.param('{"text": "学校"}'.encode("utf-16"), "UTF-8", id="UTF-16"),
        pytest.param(b"[" * 100_000, "recursion", id="deep"),
        pytest.param(b'{"text": "", "min_confidence": NaN}', "JSON", id="NaN"),
        pytest.param(b'{"text": "", "min_confidence": 1e999}', "min_confidence", id="infinite"),
        pytest.param(b'{"text": ' + b"9" * 50_000 + b"}", "number", id="huge number"),
        pytest.param(b'{"text": "', "JSON", id="cut short"),
        pytest.param(b"null", "body", id="null"),
        pytest.param(b"", "body", id="empty"),
    ],
)
def test_an_unreadable_body_is_refused_with_its_cause(service, body, cause):
    assert cause in problem(service.post("/correct", content=body, headers=JSON), 422)


def test_a_body_saved_with_a_byte_order_mark_is_read(service):
    body = json.dumps({"text": FAULTY}, ensure_ascii=False).encode("utf-8-sig")
    assert service.post("/correct", content=body, headers=JSON).json()["corrected"] in MENDED


def test_json_labelled_as_a_form_is_told_what_to_send(service):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    response = service.post("/correct", content=b'{"text": ""}', headers=form)
    assert "Content-Type: application/json" in problem(response, 422)


def test_an_unknown_path_is_a_problem_too(service):
    assert problem(service.get("/nowhere"), 404)


@pytest.mark.parametrize(
    ("path", "allowed"),
    [("/feedback", "GET, POST"), ("/feedback/review", "POST"), ("/static/any.js", "GET, HEAD")],
)
def test_a_wrong_method_is_told_the_right_ones(service, path, allowed):
    response = service.put(path)
    assert problem(response, 405)
    assert response.headers["Allow"] == allowed
