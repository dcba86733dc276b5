"""Tensaku at /tensaku/, behind real nginx as `docs/proxy.md` sets it up."""

import json
import socket
from contextlib import closing
from http.client import HTTPSConnection
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from app.api.schemas import MAX_TEXT_CHARACTERS
from tests.support.api import bearer, problem
from tests.support.nginx import Nginx
from tests.support.pages import (
    FAULTY,
    button,
    choose_file,
    decide,
    go_to,
    row_with,
    send,
    sign_in,
    visit,
    write,
)
from tests.support.server import ADMIN_KEY, PATIENCE, running_server
from tests.support.teaching import COMPUTER, tsv
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def prefixed(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("home"), TENSAKU_ROOT_PATH="/tensaku") as server:
        yield server


@pytest.fixture(scope="module", params=[False, True], ids=["prefix kept", "prefix stripped"])
def proxy(request, prefixed):
    with Nginx(prefixed, strips_prefix=request.param) as nginx:
        yield nginx


@pytest.fixture
def page(browser, proxy):
    """A request that fails or leaves the prefix fails the test."""
    faults = []

    def check(response):
        is_inside = f"{response.url}/".removeprefix("blob:").startswith(f"{proxy.url}/")
        if response.status >= 400 or not is_inside:
            faults.append((response.url, response.status))

    def check_failure(request):
        if request.failure != "net::ERR_ABORTED":  # by the page, or by leaving it
            faults.append((request.url, request.failure))

    with browser.new_context(locale="en-GB", ignore_https_errors=True) as context:
        context.set_default_timeout(PATIENCE * 1000)
        context.on("response", check)
        context.on("requestfailed", check_failure)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        yield context.new_page()
    assert faults == []


def test_both_pages_and_the_docs_work_in_a_browser(page, proxy):
    write(visit(page, proxy.url), FAULTY)
    decide(page, "学校", "Accept")
    send(page, "学校")

    page.locator("a[data-text=admin]").click()
    page.goto(f"{page.url}/")
    sign_in(page, ADMIN_KEY)
    name = f"{proxy.port}.tsv"
    choose_file(page, name, tsv([*COMPUTER.pairs(3), (FAULTY, f"{proxy.port}番に行きます。")]))
    button(page, "Add").click()
    expect(page.locator("#ingestion")).to_contain_text("Added")
    with page.expect_download() as download:
        button(row_with(page, name), "Download").click()
    assert FAULTY in download.value.path().read_text(encoding="utf-8")
    for section in ("Training", "Models", "Feedback", "Keys"):
        go_to(page, section)

    page.locator("a[data-text=playground]").click()
    page.get_by_role("link", name="API").click()
    operation = page.locator("#operations-Correction-correct")
    operation.locator(".opblock-summary-control").click()
    button(operation, "Execute").click()
    expect(operation.locator(".request-url pre")).to_have_text(f"{proxy.url}/correct")
    expect(operation.locator(".live-responses-table")).to_contain_text('"corrected"')


def test_the_api_keeps_its_locations_errors_and_routes(proxy):
    with proxy.client(headers=bearer(ADMIN_KEY) | {"Host": "school.example:8443"}) as client:
        assert client.get(proxy.url).headers["Location"] == "/tensaku/"
        # Larger than nginx takes by default.
        queued = client.post("/models", files={"file": ("model.tar.gz", bytes(3 * 1024**2))})
        job = client.get(queued.url.join(queued.headers["Location"]))
        assert job.url == f"{proxy.url}/jobs/{job.json()['id']}"
        assert client.get("/v2/words").text == "Error: Not Found"
        refusal = client.put("/v2/check")
        assert (refusal.text, refusal.headers["Allow"]) == (
            "Error: Method Not Allowed",
            "GET, POST",
        )
        problem(client.get("/nothing"), 404)
        assert client.get("/openapi.json").json()["servers"] == [{"url": "/tensaku"}]
    with proxy.server.client() as direct:
        assert 'route="/jobs/{job_id}"' in direct.get("/metrics").text
    assert f"{proxy.server.url}/tensaku/docs" in proxy.server.log()


def connection_to(proxy):
    return closing(HTTPSConnection("127.0.0.1", proxy.port, timeout=PATIENCE, context=proxy.trust))


def test_the_longest_query_passes_and_stays_out_of_the_logs(proxy):
    text = "Confidential".ljust(MAX_TEXT_CHARACTERS, "😀")
    with connection_to(proxy) as http:
        http.request("GET", "/tensaku/v2/check?" + urlencode({"language": "ja", "text": text}))
        assert json.load(http.getresponse())["matches"] == []
    wait_until(lambda: "GET /tensaku/v2/check 200" in proxy.logs(), "the request's log line")
    assert "Confidential" not in proxy.logs()


def test_an_upload_is_refused_before_it_is_sent(proxy):
    with connection_to(proxy) as http:
        http.request("POST", "/tensaku/corpora", b"-", {"Content-Length": 100 * 1024**2})
        assert json.load(http.getresponse())["status"] == 401


def test_the_server_learns_that_a_caller_has_left(proxy):
    request_id = f"leaving-{proxy.port}"
    body = json.dumps({"texts": [f"{n}人で{FAULTY}" * 4 for n in range(256)]})
    with connection_to(proxy) as http:
        headers = {"Content-Type": "application/json", "X-Request-ID": request_id}
        http.request("POST", "/tensaku/correct/batch", body, headers)
        with proxy.client() as client:
            client.get("/health")  # by its answer, nginx has passed the batch on
        http.sock.shutdown(socket.SHUT_RDWR)
    wait_until(lambda: request_id in proxy.server.log(), "the request's log line")
    [line] = (event for event in proxy.server.events() if event.get("request_id") == request_id)
    assert (line["route"], line["status"]) == ("/correct/batch", 499)
