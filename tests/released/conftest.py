import json
import subprocess
from pathlib import Path

import pytest

from app.model.archives import unpack

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/recorded.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    return request.param


@pytest.fixture
def recorded(release, database):
    return json.loads((release / "recorded.json").read_text(encoding="utf-8"))[database]


@pytest.fixture
def stored_settings(request, release, database, toy_settings):
    """Settings for a copy of the release's data folder and database."""
    home = toy_settings.home
    unpack(release / "homes.tar.xz", home.parent, toy_settings.max_unpacked_bytes)
    (home.parent / database).rename(home)
    if database == "sqlite":
        return toy_settings
    url = request.getfixturevalue("postgres_url")
    restore = ["psql", "--no-psqlrc", "-v", "ON_ERROR_STOP=1", "-f", release / "postgresql.sql"]
    subprocess.run([*restore, url], check=True, stdout=subprocess.DEVNULL)
    return toy_settings.model_copy(update={"database_url": url})
