import pytest

from tests.support.api import api_client
from tests.support.server import running_server


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """A client of the application with its default settings, shared by many tests."""
    with api_client(tmp_path_factory.mktemp("service")) as client:
        yield client


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server with its default settings, shared by many tests."""
    with running_server(tmp_path_factory.mktemp("server")) as server:
        yield server
