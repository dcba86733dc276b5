"""The architecture page names only files that exist."""

import re

from tests.support.manual import ROOT, page


def test_every_file_that_it_names_exists():
    named = set(re.findall(r"`([\w/]+(?:\.py|\.tsv|\.toml|/))`", page("docs/architecture.md")))
    paths = [
        f"{path}/" if path.is_dir() else str(path)
        for d in ("app", "tests")
        for path in [ROOT / d, *(ROOT / d).rglob("*")]
    ]
    assert len(named) > 40
    assert {name for name in named if not any(p.endswith("/" + name) for p in paths)} == set()
