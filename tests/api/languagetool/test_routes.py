import json
import random
import re
from urllib.parse import parse_qsl

import pytest

from app.api.languagetool.parameters import read_form
from app.api.schemas import MAX_TEXT_CHARACTERS
from tests.support.api import FAULTY

FORM = {"Content-Type": "application/x-www-form-urlencoded;charset=UTF-8"}


def check(service, **fields):
    return service.post("/v2/check", data={"language": "ja-JP"} | fields)


def annotated(*items):
    return json.dumps({"annotation": items})


def test_a_match_has_all_that_clients_read(service):
    answer = check(service, text=FAULTY, level="picky", textSessionId="7").json()
    [match] = answer["matches"]
    assert answer["software"]["apiVersion"] == 1
    assert answer["warnings"] == {"incompleteResults": False}
    assert answer["language"]["detectedLanguage"]["code"] == "ja-JP"
    assert answer["sentenceRanges"] == [[0, 8]]
    assert answer["extendedSentenceRanges"][0].items() >= {"from": 0, "to": 8}.items()
    assert (match["offset"], match["length"], match["sentence"]) == (2, 1, FAULTY)
    assert match["context"] == {"text": FAULTY, "offset": 2, "length": 1}
    assert match["replacements"][0]["value"] in {"に", "へ"}
    assert match["message"]
    assert (match["rule"]["id"], match["rule"]["issueType"]) == ("TENSAKU_PARTICLE", "grammar")
    assert match["rule"]["category"] == {"id": "GRAMMAR", "name": "Grammar"}


def test_every_way_of_asking_gets_the_same_answer(service):
    expected = check(service, text=FAULTY).json()
    answers = [
        service.get("/v2/check", params={"language": "ja", "text": FAULTY}),
        service.post("/v2/check", content=f"language=ja&text={FAULTY}", headers=FORM),
        service.post("/v2/check?language=ja", data={"text": FAULTY}),
        check(service, data=json.dumps({"text": FAULTY, "metaData": {}})),
        check(service, data=annotated({"text": FAULTY, "offset": {"start": 0, "end": 8}})),
        check(
            service, text=FAULTY, language="auto", preferredVariants="en-US", enabledOnly="false"
        ),
        check(service, text=FAULTY, motherTongue="de-DE"),
        check(service, text=FAULTY, data="", apiKey="", enabledRules="", mode=""),
        check(service, text=FAULTY, mode="all"),
        check(service, text=FAULTY, mode="batch"),
    ]
    assert [answer.json() for answer in answers] == [expected] * len(answers)


def test_offsets_count_markup_and_utf16_units(service):
    items = {"markup": "<b>"}, {"text": "😀𠮷田さんは" + FAULTY}, {"markup": "</b>"}
    assert [m["offset"] for m in check(service, data=annotated(*items)).json()["matches"]] == [13]


@pytest.mark.parametrize("fields", [{"text": ""}, {"data": annotated()}])
def test_empty_text_is_not_missing(service, fields):
    assert check(service, **fields).json()["matches"] == []


@pytest.mark.parametrize(
    ("fields", "matches"),
    [
        ({"disabledRules": "OTHER,TENSAKU_PARTICLE"}, 0),
        ({"disabledCategories": "GRAMMAR"}, 0),
        ({"disabledCategories": "GRAMMAR", "enabledRules": "TENSAKU_PARTICLE"}, 1),
        ({"enabledRules": "OTHER"}, 1),
        ({"enabledRules": "OTHER", "enabledOnly": "yes"}, 0),
        ({"enabledCategories": "GRAMMAR", "enabledOnly": "true"}, 1),
    ],
)
def test_rules_are_turned_on_and_off(service, fields, matches):
    assert len(check(service, text=FAULTY, **fields).json()["matches"]) == matches


@pytest.mark.parametrize(
    ("stray", "hinted"),
    [("本を読んだ。", 1), ("本を読みました。", 0), ("空が青いだ。", 0)],
    ids=["a stray", "no stray", "a stray under an edit"],
)
def test_the_two_modes_share_out_the_matches(service, stray, hinted):
    text = f"朝は雨でした。{stray}\n\n{FAULTY}夜は早く寝ました。"
    whole = check(service, text=text).json()["matches"]
    of_text, of_sentences = (
        check(service, text=text, mode=mode).json()["matches"]
        for mode in ("textLevelOnly", "allButTextLevelOnly")
    )
    assert [match["rule"]["id"] for match in of_text] == ["TENSAKU_POLITENESS"] * hinted
    assert of_sentences
    assert sorted(of_text + of_sentences, key=lambda match: match["offset"]) == whole


def test_a_text_in_one_register_is_not_corrected_for_the_text_level(service):
    def corrected():
        return float(re.search(r"^tensaku_texts_total (.*)", service.get("/metrics").text, re.M)[1])

    before = corrected()
    assert check(service, text=FAULTY * 3, mode="textLevelOnly").json()["matches"] == []
    assert corrected() == before
    check(service, text=FAULTY, mode="allButTextLevelOnly")
    assert corrected() == before + 1


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "either 'text' or 'data'"),
        ({"text": "", "data": "{}"}, "either 'text' or 'data'"),
        ({"text": "", "language": "en-US"}, "only Japanese"),
        ({"text": "", "enabled": "A"}, "enabledRules"),
        ({"text": "", "preferredVariants": "en-US"}, "language=auto"),
        ({"text": "", "enabledOnly": "true"}, "enabledRules"),
        (
            {"text": "", "enabledOnly": "true", "enabledRules": "A", "disabledRules": "B"},
            "disabled",
        ),
        ({"text": "", "autodetect": "yes"}, "language=auto"),
        ({"text": "", "mode": "some"}, "textLevelOnly"),
        ({"data": "{"}, "Invalid JSON"),
        ({"data": "[" * 1000}, "Invalid JSON"),
        ({"data": '{"text": "\\ud83d"}'}, "Invalid JSON"),
        ({"data": "{}"}, "either 'text' or 'annotation'"),
        ({"data": '{"text": "", "annotation": []}'}, "either 'text' or 'annotation'"),
        ({"data": annotated({"text": "a", "markup": "b"})}, "either 'text' or 'markup'"),
        ({"data": annotated({})}, "either 'text' or 'markup'"),
        ({"data": annotated({"text": "a", "interpretAs": "b"})}, "interpretAs"),
    ],
)
def test_bad_parameters_get_a_plain_400(service, fields, cause):
    response = check(service, **fields)
    assert (response.status_code, response.text[:7]) == (400, "Error: ")
    assert cause in response.text


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("language=ja&text=%8Aw%8DZ", "UTF-8"),
        ("language=ja&text=%ED%A0%BD", "UTF-8"),
        ('{"language": "ja", "text": ""}', "not JSON"),
        ("a=&" * 200, "more than 100"),
    ],
)
def test_an_unreadable_form_gets_a_400(service, body, cause):
    response = service.post("/v2/check", content=body, headers=FORM)
    assert response.status_code == 400
    assert cause in response.text


def test_the_size_limit_leaves_markup_out(service):
    assert service.get("/v2/maxtextlength").text == str(MAX_TEXT_CHARACTERS)
    too_much = "a" * (MAX_TEXT_CHARACTERS + 1)
    assert check(service, text=too_much).status_code == 413
    assert check(service, data=annotated({"markup": too_much}, {"text": FAULTY})).json()["matches"]


def test_the_smaller_routes(service):
    japanese = {"name": "Japanese", "code": "ja", "longCode": "ja-JP"}
    assert service.get("/v2/languages").json()[0] == japanese
    assert service.get("/v2/healthcheck").text == "OK"
    assert service.get("/v2/info").json()["software"]["name"] == "Tensaku"
    rules = service.get("/v2/configinfo?language=ja").json()["rules"]
    assert "TENSAKU_PARTICLE" in {rule["ruleId"] for rule in rules}
    unknown = service.get("/v2/words")
    assert (unknown.status_code, unknown.text) == (404, "Error: Not Found")


def test_plain_text_is_read_as_correct_reads_it_and_explained_in_the_mother_tongue(service):
    text = "毎朝[まいあさ] 電車[でんしゃ]を\n乗[の]ります　楽しいです"
    form = {"language": "ja-JP", "text": text, "motherTongue": "ko"}
    result = service.post("/v2/check", data=form).json()
    [edit] = service.post("/correct", json={"text": text, "locale": "ko"}).json()["edits"]
    [match] = result["matches"]
    assert (match["offset"], match["message"]) == (text.index("を"), edit["explanation"])
    assert result["sentenceRanges"] == [[0, text.index("　")], [text.index("楽"), len(text)]]


@pytest.mark.parametrize("seed", range(5))
def test_a_long_form_is_read_as_the_standard_library_reads_it(seed):
    rng = random.Random(seed)
    pieces = ["%E3%81%82", "%F0%9F%98%80", "あ", "+", "%2B", "%z", "a", "=", "\n", "%26"]
    form = "&".join(f"f{n}=" + "".join(rng.choices(pieces, k=5000)) for n in range(3)) + "&&bare"
    assert read_form(form.encode()) == dict(parse_qsl(form, keep_blank_values=True))
