import json
import os
import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import FAULTY, MENDED
from tests.support.server import PATIENCE, running_server
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


def samples(client):
    families = text_string_to_metric_families(client.get("/metrics").text)
    return {(s.name, *sorted(s.labels.values())): s.value for f in families for s in f.samples}


def refuses_connections(server):
    host, port = server.url.removeprefix("http://").split(":")
    with socket.socket() as probe:
        return probe.connect_ex((host, int(port))) != 0


def test_the_admin_key_is_shown_once_and_keeps_working(tmp_path):
    with running_server(tmp_path, TENSAKU_ADMIN_KEY="") as server:
        [key] = re.findall(r"Admin key.*: (\S+)", server.log())
    with running_server(tmp_path, TENSAKU_ADMIN_KEY="") as server, server.client(key) as admin:
        assert admin.get("/keys").status_code == 200
        assert key not in server.log()
        assert "Admin key" not in server.log()


@pytest.mark.parametrize("workers", [1, 2])
def test_shutdown_finishes_a_request_in_flight(tmp_path, workers):
    body = json.dumps({"text": FAULTY}).encode()
    with (
        running_server(tmp_path, workers=workers, TENSAKU_SHUTDOWN_SECONDS="120") as server,
        closing(HTTPConnection(server.url.removeprefix("http://"), timeout=PATIENCE)) as http,
    ):
        http.putrequest("POST", "/correct")
        http.putheader("Content-Type", "application/json")
        http.putheader("Content-Length", len(body))
        http.putheader("Expect", "100-continue")
        http.endheaders()
        assert b"100 Continue" in http.sock.recv(100)

        server.process.terminate()
        wait_until(lambda: refuses_connections(server), "the port to close")
        http.send(body)
        with http.getresponse() as response:
            assert json.load(response)["corrected"] in MENDED
        assert server.process.wait(PATIENCE) == 0
        assert "Traceback" not in server.log()


def test_metrics_add_up_over_processes(tmp_path):
    sent = 0

    def both_have_answered():
        nonlocal sent
        for _ in range(5):
            with server.client() as client:
                client.post("/correct", json={"text": FAULTY}).raise_for_status()
            sent += 1
        return len({e["process"] for e in server.events() if e.get("route") == "/correct"}) == 2

    with running_server(tmp_path, workers=2) as server, server.client() as client:
        wait_until(both_have_answered, "both processes to answer")
        requests = ("tensaku_requests_total", "/correct", "200", "POST")
        wait_until(lambda: samples(client)[requests] == sent, "every request to be counted")
        counted = samples(client)
        assert counted["tensaku_edits_total", "particle"] == sent
        assert counted[("tensaku_characters_total",)] == sent * len(FAULTY)
        assert counted["tensaku_model_info", "", client.get("/health").json()["model"]] == 1


def refusal(tmp_path, *flags, **environment):
    finished = subprocess.run(
        [sys.executable, "-m", "app", "serve", *flags],
        env=os.environ | {"TENSAKU_HOME": str(tmp_path)} | environment,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (finished.returncode, finished.stdout) == (1, "")
    [message] = finished.stderr.splitlines()
    return message


def test_a_busy_port_is_named_before_a_key_is_spent(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = str(holder.getsockname()[1])
        assert f"port {port} is in use" in refusal(tmp_path, "--port", port)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("flags", [("--workers", "0"), ("--port", "70000")])
def test_a_senseless_flag_is_named(tmp_path, flags):
    assert flags[0] in refusal(tmp_path, *flags)


def test_a_senseless_setting_is_named(tmp_path):
    assert "TENSAKU_REQUIRE_KEY" in refusal(tmp_path, "--port", "0", TENSAKU_REQUIRE_KEY="maybe")
