import random

import pytest

from app.correction import reviser
from app.pacing import pausing_with

KANA = [chr(code) for code in range(ord("あ"), ord("ん") + 1)]
FAULTY = "きのう学校を行って、友達を会いました。"


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_nonsense_gets_a_bounded_number_of_candidates(corrector, seed, monkeypatch):
    """Without the bounds, such a sentence has over 600."""
    rounds, faithful = [], reviser.faithful

    def counted(parsed, candidates, may_change):
        rounds.append(len(candidates))
        return faithful(parsed, candidates, may_change)

    monkeypatch.setattr(reviser, "faithful", counted)
    nonsense = "".join(random.Random(seed).choices(KANA, k=200))
    assert corrector.correct(nonsense, min_confidence=0, effort="fast").edits
    assert sum(rounds) < 350


def test_work_that_is_given_up_at_any_pause_leaves_the_corrector_sound(corrector):
    pauses = []
    with pausing_with(lambda: pauses.append(None)):
        expected = corrector.correct(FAULTY)
    assert expected.edits
    for left in random.Random(0).sample(range(len(pauses)), 5):
        with pytest.raises(IndexError), pausing_with(pauses[:left].pop):
            corrector.correct(FAULTY)
        assert corrector.correct(FAULTY) == expected
