"""The real `language_tool_python`, against a running server."""

import pytest
from language_tool_python import LanguageTool
from language_tool_python.exceptions import LanguageToolError

from tests.support.api import FAULTY, MENDED


@pytest.fixture
def tool(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with LanguageTool("ja-JP", mother_tongue="en", remote_server=server.url) as tool:
        yield tool


@pytest.mark.parametrize("before", ["", "😀𠮷田さんは", "さよなら。\r\n\r\n"])
def test_it_corrects_text(tool, before):
    assert tool.correct(before + FAULTY) in {before + mended for mended in MENDED}


def test_it_agrees_with_correct_on_a_paragraph(tool, server):
    text = "😀学校を行きます。これは高いの本です。\n𠮷田を会う。私は毎日コーヒー飲みます。"
    with server.client() as client:
        answer = client.post("/correct", json={"text": text}).json()
    assert len(answer["edits"]) > 1
    assert tool.correct(text) == answer["corrected"]


def test_it_turns_off_the_rule_of_a_match(tool):
    [match] = tool.check(FAULTY)
    assert (match.matched_text, match.sentence) == ("を", FAULTY)
    tool.disabled_rules = {match.rule_id}
    assert tool.check(FAULTY) == []


def test_it_passes_on_our_error(tool):
    with pytest.raises(LanguageToolError, match="exceeds the limit"):
        tool.check("あ" * 10_001)
