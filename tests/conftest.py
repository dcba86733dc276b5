"""Fixtures import what is slow to load themselves, so that a run of a few tests starts quickly."""

import os
import shutil

import pytest

from app.resources import GUARD_SET
from app.settings import Settings

ADMIN_KEY = "test-admin-key"
NO_SKIP = os.environ.get("TENSAKU_TEST_NO_SKIP") == "1"


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test may see the developer's settings, or touch their data folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("TENSAKU_") and not name.startswith("TENSAKU_TEST_"):
                patch.delenv(name)
        patch.setenv("TENSAKU_HOME", str(tmp_path_factory.mktemp("default-home")))
        # On the whole guard set, the gate of each retrain would take over a minute.
        guard = tmp_path_factory.mktemp("guard") / "guard.tsv"
        guard.write_bytes(b"".join(GUARD_SET.read_bytes().splitlines(keepends=True)[::10]))
        patch.setenv("TENSAKU_GUARD_SET", str(guard))
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _forbid_skipping((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skipping((yield))


def _forbid_skipping(report):
    if NO_SKIP and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"TENSAKU_TEST_NO_SKIP is set, but: {report.longrepr[2]}"
    return report


@pytest.fixture
def settings(tmp_path):
    yield Settings(home=tmp_path / "home", admin_key=ADMIN_KEY)
    # Each holds a copy of the starter model.
    shutil.rmtree(tmp_path / "home", ignore_errors=True)


@pytest.fixture
def store(settings):
    from app.store.opening import open_store

    with open_store(settings) as opened:
        yield opened


@pytest.fixture(scope="session")
def _postgres():
    from tests.support.servers import Postgres

    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(_postgres):
    """An empty database."""
    _postgres.empty()
    return _postgres.url


@pytest.fixture
def redis_server():
    from tests.support.servers import Redis

    with Redis() as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    return redis_server.url


@pytest.fixture(scope="session")
def toy_starter(tmp_path_factory):
    """A tiny model that only mends を行く, for tests of the store that need no good one."""
    from tests.support import teaching

    return teaching.train_toy(tmp_path_factory.mktemp("toy") / "starter")


@pytest.fixture(scope="session")
def toy_guard(tmp_path_factory):
    from tests.support import teaching

    path = tmp_path_factory.mktemp("toy") / "guard.tsv"
    path.write_bytes(teaching.tsv(teaching.GUARD))
    return path


@pytest.fixture
def toy_settings(settings, toy_guard):
    return settings.model_copy(update={"guard_set": toy_guard, "model_poll_seconds": 0.05})


@pytest.fixture
def toy_store(toy_settings, toy_starter):
    from app.store.opening import open_store

    with open_store(toy_settings, toy_starter) as opened:
        yield opened


@pytest.fixture(params=["sqlite", "postgresql"])
def any_settings(request, toy_settings):
    url = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    return toy_settings.model_copy(update={"database_url": url})


@pytest.fixture
def any_store(any_settings, toy_starter):
    from app.store.opening import open_store

    with open_store(any_settings, toy_starter) as opened:
        yield opened
