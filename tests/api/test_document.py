import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from app.api.application import create_app
from tests.support.manual import page
from tests.support.server import running_server

COMMITTED = json.loads(page("docs/openapi.json"))


def lines(document):
    return json.dumps(document, ensure_ascii=False, indent=2).splitlines()


def examples():
    for path, operations in COMMITTED["paths"].items():
        body = operations.get("post", {}).get("requestBody", {}).get("content", {})
        for name, example in body.get("application/json", {}).get("examples", {}).items():
            yield pytest.param(path, example["value"], id=f"{path} {name}")


def without_what_models_differ_in(answer):
    def lasting(fields):
        passing = ("model", "confidence", "alternatives", "explanation")
        return {key: type(value) if key in passing else value for key, value in fields.items()}

    return json.loads(json.dumps(answer), object_hook=lasting)


def test_the_committed_document_is_current():
    assert lines(create_app().openapi()) == lines(COMMITTED), "if intended, run `make openapi`"


@pytest.mark.parametrize(("path", "example"), list(examples()))
def test_every_example_request_succeeds(service, path, example):
    assert service.post(path, json=example).is_success


@pytest.mark.parametrize("path", ["/correct", "/correct/batch"])
def test_the_example_answer_is_the_answer_to_the_first_example(service, path):
    operation = COMMITTED["paths"][path]["post"]
    first, *_ = operation["requestBody"]["content"]["application/json"]["examples"].values()
    shown = operation["responses"]["200"]["content"]["application/json"]["example"]
    answer = service.post(path, json=first["value"]).json()
    assert without_what_models_differ_in(answer) == without_what_models_differ_in(shown)


@pytest.mark.slow
def test_schemathesis_finds_no_fault_and_no_mismatch(tmp_path):
    with running_server(tmp_path / "home", TENSAKU_LOG_LEVEL="debug") as server:
        flags = {
            "--header": f"Authorization: Bearer {server.admin_key}",
            "--seed": "1",
            "--max-examples": "5",
            "--generation-database": "none",
            "--suppress-health-check": "all",
            "--request-timeout": "120",
            # A schema cannot say that an edit lies inside its text, or that an id must exist.
            "--exclude-checks": "positive_data_acceptance",
        }
        run = subprocess.run(
            [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
            + [word for flag in flags.items() for word in flag],
            cwd=tmp_path,
            env=os.environ | {"no_proxy": "127.0.0.1"},
            capture_output=True,
            encoding="utf-8",
        )
        assert run.returncode == 0, run.stdout + run.stderr
        called = {(event.get("method"), event.get("route")) for event in server.events()}
    paths = COMMITTED["paths"]
    assert called >= {(method.upper(), path) for path in paths for method in paths[path]}
