import shutil
import subprocess
from itertools import count
from pathlib import Path

import pytest

from app.corpus.options import ReadOptions
from app.corpus.reading import read_corpus
from app.corpus.records import CorrectText, Dropped, Pair


class Reading:
    def __init__(self, corpus):
        self.records = list(corpus)
        self.format = corpus.format
        self.summary = corpus.statistics.summary()
        self.pairs = [record[:2] for record in self.records if isinstance(record, Pair)]
        self.dropped = [record[:2] for record in self.records if isinstance(record, Dropped)]
        self.left_out = [(r.reason, r.text) for r in self.records if isinstance(r, Dropped)]
        self.correct = [record.text for record in self.records if isinstance(record, CorrectText)]
        self.comments = [record.comment for record in self.records if isinstance(record, Pair)]
        self.warnings = [notice.code for notice in self.summary.warnings]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads text or bytes as a corpus file of the given name."""
    folder, numbers = tmp_path_factory.mktemp("corpora"), count()

    def stored(content):
        path = folder / str(next(numbers))
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(content, name="upload", *, second=None, limits=None, **options):
        corrections = None if second is None else stored(second)
        path, options = stored(content), ReadOptions(**options)
        return Reading(
            read_corpus(path, options, name=name, corrections=corrections, limits=limits)
        )

    return read


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture(scope="session")
def expected(samples):
    lines = (samples / "expected.tsv").read_text(encoding="utf-8").splitlines()
    return [tuple(line.split("\t")) for line in lines]


@pytest.fixture(scope="session")
def resaved(tmp_path_factory):
    """An Office file as LibreOffice saves it."""
    if not shutil.which("soffice"):
        pytest.skip("needs LibreOffice")
    folder = tmp_path_factory.mktemp("libreoffice")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"

    def resave(content, suffix):
        (given := folder / f"file.{suffix}").write_bytes(content)
        (saved := folder / "saved" / given.name).unlink(missing_ok=True)
        converting = ["--convert-to", suffix, "--outdir", saved.parent, given]
        subprocess.run(["soffice", "--headless", profile, *converting], check=True, timeout=120)
        return saved.read_bytes()

    return resave


@pytest.fixture(params=["as written", "as LibreOffice saves it"])
def saved(request):
    is_own = request.param == "as written"
    return (lambda content, _: content) if is_own else request.getfixturevalue("resaved")
