import json

import pytest

from tests.support.manual import blocks, run


def test_the_curl_call_gets_the_answer_printed_below_it(server):
    found = blocks("README.md")
    call = next(i for i, (_, code) in enumerate(found) if code.startswith("curl"))
    (_, command), (language, printed) = found[call : call + 2]
    assert language == "json"
    shown = json.loads(printed, parse_float=lambda number: pytest.approx(float(number), abs=0.01))
    assert json.loads(run(server, "sh", command)) == shown
