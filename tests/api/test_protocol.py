"""What depends on the parser of HTTP, and so needs a real connection."""

import asyncio
import json
import shutil
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import urlencode, urlsplit

import pytest
import uvicorn
from fastapi import Request

from app.api.protocol import Protocol
from app.api.schemas import MAX_TEXT_CHARACTERS
from tests.support.api import FAULTY, MENDED
from tests.support.server import PATIENCE
from tests.support.waiting import wait_until


def complaints(server):
    """Those of the HTTP server, once all that came before has been logged."""
    with server.client() as client:
        request_id = client.get("/v2/info").headers["X-Request-ID"]
    wait_until(lambda: request_id in server.log(), "the last request's log line")
    return [e["event"] for e in server.events() if e["logger"] in {"uvicorn.error", "asyncio"}]


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@pytest.mark.parametrize("header", ["Expect:", "Expect: 100-continue", "Transfer-Encoding:chunked"])
def test_a_post_that_offers_http2_keeps_its_body_and_its_connection(server, header):
    before = complaints(server)
    command = ["curl", "--http2", "-s", "--noproxy", "*", "-w", r"\n%{num_connects}\n"]
    command += ["-H", header, "-H", "Content-Type: application/json"]
    command += ["-d", json.dumps({"text": FAULTY}), *[f"{server.url}/correct"] * 2]
    lines = subprocess.check_output(command, timeout=PATIENCE).splitlines()
    first, connected, second, connected_again = map(json.loads, lines)
    assert {first["corrected"], second["corrected"]} <= MENDED
    assert (connected, connected_again) == (1, 0)
    assert complaints(server) == before


def test_the_longest_text_fits_in_a_query_that_arrives_in_pieces(server):
    filler = MAX_TEXT_CHARACTERS - len(FAULTY) - 1
    query = urlencode({"language": "ja", "text": "😀" * filler + "\n" + FAULTY})
    head = f"GET /v2/check?{query} HTTP/1.1\r\nHost: tensaku\r\n\r\n".encode()
    with socket.create_connection(("127.0.0.1", urlsplit(server.url).port), PATIENCE) as caller:
        caller.sendall(head[:-2])
        complaints(server)  # by its answer, the server has read what was sent
        caller.sendall(head[-2:])
        with HTTPResponse(caller) as response:
            response.begin()
            assert [match["offset"] for match in json.load(response)["matches"]] == [2 * filler + 3]


def test_a_body_that_breaks_after_its_refusal_is_no_fault_of_ours(server):
    before = complaints(server)
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as http:
        http.request("POST", "/corpora", headers={"Transfer-Encoding": "chunked"})
        assert json.load(http.getresponse())["status"] == 401
        http.send(b"no chunk\r\n")
        assert http.sock.recv(1) == b""
    assert complaints(server) == [*before, "Invalid HTTP request received."]


@pytest.mark.parametrize("connection", ["keep-alive", "close", "Upgrade\r\nUpgrade: h2c"])
@pytest.mark.parametrize("afterwards", [b"", b"\r\n", b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"])
def test_the_application_learns_that_a_waiting_caller_has_left(connection, afterwards):
    has_body, has_left = asyncio.Event(), asyncio.Event()

    async def application(scope, receive, _send):
        await Request(scope, receive).body()
        has_body.set()
        if (await receive())["type"] == "http.disconnect":
            has_left.set()

    async def call_and_leave(listener):
        config = uvicorn.Config(application, http=Protocol, lifespan="off", log_config=None)
        server = uvicorn.Server(config)
        serving = asyncio.create_task(server.serve([listener]))
        with socket.create_connection(listener.getsockname()) as caller:
            head = f"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\nConnection: {connection}"
            caller.sendall(f"{head}\r\n\r\nhi".encode())
            await has_body.wait()
            caller.sendall(afterwards)
            await asyncio.sleep(0.01)
        await has_left.wait()
        server.should_exit = True
        await serving

    with socket.create_server(("127.0.0.1", 0)) as listener:
        asyncio.run(asyncio.wait_for(call_and_leave(listener), PATIENCE))


def test_a_body_that_is_broken_off_counts_as_a_caller_who_left(server):
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as http:
        headers = {
            "Content-Type": "application/json",
            "Content-Length": "99",
            "X-Request-ID": "cut",
        }
        http.request("POST", "/correct", "{", headers)
    logged = wait_until(lambda: [e for e in server.events() if e.get("request_id") == "cut"], "it")
    assert [each["status"] for each in logged] == [499]


def test_a_whole_url_may_stand_for_the_path(server):
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as http:
        http.request("GET", f"{server.url}/v2/healthcheck")
        assert http.getresponse().read() == b"OK"
