"""A stored model's trees are shown the numbers that they were fitted on.

This fails if a feature, a category, a factor or the tagger's encoding changes its meaning. Give
the new meaning a new name, or its part a new version.
"""

import json
import math
from pathlib import Path

import pytest

from app.correction.proposing.search import search
from app.correction.readings import Readings
from app.correction.scoring.features import FEATURES
from app.correction.scoring.judge import gather
from app.japanese.analysis import Analysis
from app.japanese.factors import FACTORS
from app.model.archives import unpack
from app.model.loading import load_model


def test_format_1_gets_the_parts_of_its_files(tmp_path):
    unpack(Path(__file__).parent / "0.1.0" / "export.tar.gz", tmp_path, max_bytes=10**8)
    parts = load_model(next(tmp_path.iterdir())).manifest.parts
    assert set(parts) == {"decoder", "tagger", "vocabulary", "trees", "rules", "lessons", *FACTORS}
    assert (len(parts["trees"].uses), len(parts["vocabulary"].uses)) == (90, 9)


def test_each_feature_means_what_it_meant(release, tmp_path):
    unpack(release / "export.tar.gz", tmp_path, max_bytes=10**8)
    model = load_model(next(tmp_path.iterdir()))
    recorded = json.loads((release / "features.json").read_text(encoding="utf-8"))

    for sentence, by_result in recorded.items():
        parsed, readings = [Analysis(sentence)], Readings(model)
        # What the filter lets through may change, and is no part of a model.
        (found,) = search(model, parsed, readings)
        candidates = [each for each in found if each.change.apply(sentence) in by_result]
        results = [candidate.change.apply(sentence) for candidate in candidates]
        assert results == list(by_result)
        for result, row in zip(results, gather(model, parsed, [candidates], readings), strict=True):
            then = {name: math.nan if n is None else n for name, n in by_result[result].items()}
            now = {name: float(row[FEATURES.index(name)]) for name in then}
            assert now == pytest.approx(then, abs=0.002, nan_ok=True)
