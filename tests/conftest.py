import os
import shutil

import pytest

from app.settings import Settings
from app.store.store import Store
from tests.support import servers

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
    with Store(settings) as opened:
        yield opened


@pytest.fixture(scope="session")
def _postgres():
    with servers.Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(_postgres):
    """An empty database."""
    return _postgres.create_database()


@pytest.fixture
def redis_server():
    with servers.Redis() as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    return redis_server.url
