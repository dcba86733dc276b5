"""A command that cannot use its database says why, in one line."""

import re

import psycopg
import pytest

from app.cli.main import main
from app.store.opening import open_store


@pytest.fixture
def complaint(toy_settings, monkeypatch, capsys):
    def run(url):
        monkeypatch.setenv("TENSAKU_HOME", str(toy_settings.home))
        monkeypatch.setenv("TENSAKU_DATABASE_URL", url)
        assert main(["keys", "create", "an app"]) == 1
        [line] = capsys.readouterr().err.splitlines()
        assert "hunter2" not in line
        return line

    return run


@pytest.fixture
def owner(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield connection


@pytest.fixture
def guest_url(postgres_url, owner):
    owner.execute('CREATE ROLE "My-School" LOGIN')
    yield postgres_url.replace("tensaku@", "My-School:hunter2@")
    owner.execute('DROP OWNED BY "My-School"; DROP ROLE "My-School"')


@pytest.mark.parametrize("rights", ["GRANT USAGE ON SCHEMA public TO PUBLIC", "SELECT 1"])
def test_the_grant_that_it_names_is_enough(
    complaint, owner, guest_url, toy_settings, toy_starter, rights
):
    owner.execute(rights)
    owner.execute(re.search("GRANT .*", complaint(guest_url))[0])
    open_store(toy_settings.model_copy(update={"database_url": guest_url}), toy_starter).close()


def test_a_database_that_is_in_use_may_be_read_only_or_anothers(
    complaint, owner, postgres_url, guest_url, toy_settings, toy_starter, caplog
):
    read_only = f"{postgres_url}?options=-c%20default_transaction_read_only%3Don"
    assert "must name the primary" in complaint(read_only)
    for url in (postgres_url, read_only):
        open_store(toy_settings.model_copy(update={"database_url": url}), toy_starter).close()
    assert "will refuse writes" in caplog.text
    owner.execute("GRANT ALL ON SCHEMA public TO PUBLIC")
    assert "belong to the role tensaku" in complaint(guest_url)


def test_a_database_that_cannot_hold_japanese_is_refused(complaint, owner, postgres_url):
    owner.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    assert "encoding is LATIN1" in complaint(postgres_url.replace("/postgres", "/latin"))
    owner.execute("DROP DATABASE latin WITH (FORCE)")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("/postgres", "/missing?password=hunter2", 'database "missing" does not exist'),
        ("/postgres", "/postgres?sslmod=require", 'invalid connection option "sslmod"'),
        ("tensaku@", "tensaku:a@hunter2@", "write a password's @ as %40"),
    ],
)
def test_a_mistake_in_the_url_is_named(complaint, postgres_url, old, new, cause):
    assert cause in complaint(postgres_url.replace(old, new))


def test_an_unusable_sqlite_file_is_named(complaint, tmp_path):
    assert "needs a folder that exists" in complaint(f"sqlite:///{tmp_path}/missing/a.db")
    assert "must be a file" in complaint(f"sqlite:///{tmp_path}")
    (notes := tmp_path / "notes").write_text("These are somebody's notes.")
    notes.chmod(0o644)
    assert f"{notes} cannot be used: file is not a database" in complaint(f"sqlite:///{notes}")
    assert notes.stat().st_mode & 0o777 == 0o644
