import numpy as np
import pytest

from app.training.mert import Candidates, line_search, optimise


def total(statistics):
    return statistics[..., 0]


def random_lists(generator):
    return [generator.normal(size=(generator.integers(1, 9), 3)) for _ in range(25)]


@pytest.mark.parametrize("seed", range(8))
def test_the_line_search_finds_what_no_grid_can_beat(seed):
    generator = np.random.default_rng(seed)
    # Whole numbers in one column make parallel lines, as the penalties do.
    features = [np.c_[rows[:, 0].round(), rows[:, 1:]] for rows in random_lists(generator)]
    candidates = Candidates(features, [generator.random((len(rows), 1)) for rows in features])
    weights = generator.normal(size=3)
    direction = np.eye(3)[0] if seed % 2 else generator.normal(size=3)

    def at(step):
        return total(candidates.totals(weights + step * direction))

    best, step = line_search(candidates, total, weights, direction)
    assert at(step) == pytest.approx(best)
    assert best >= max(map(at, np.linspace(-20, 20, 500))) - 1e-9


def test_optimising_recovers_hidden_weights():
    generator = np.random.default_rng(0)
    features = random_lists(generator)
    scores = [rows @ [1.0, -2.0, 0.5] for rows in features]
    candidates = Candidates(features, [(s == s.max()).astype(float)[:, None] for s in scores])
    weights = optimise(candidates, total, np.ones(3), generator)
    assert total(candidates.totals(np.ones(3))) < 15
    assert total(candidates.totals(weights)) == 25
