from itertools import count
from pathlib import Path

import pytest

from app.corpus.options import ReadOptions
from app.corpus.reading import read_corpus
from app.corpus.records import Dropped, Pair


class Reading:
    def __init__(self, corpus):
        self.records = list(corpus)
        self.format = corpus.format
        self.summary = corpus.statistics.summary()
        self.pairs = [record[:2] for record in self.records if isinstance(record, Pair)]
        self.dropped = [record[:2] for record in self.records if isinstance(record, Dropped)]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Reads text or bytes as a corpus file of the given name."""
    folder, numbers = tmp_path_factory.mktemp("corpora"), count()

    def saved(content):
        path = folder / str(next(numbers))
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(content, name="upload", *, second=None, limits=None, **options):
        corrections = None if second is None else saved(second)
        path, options = saved(content), ReadOptions(**options)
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
