import pytest

from app.evaluation.gate import Figures, Gate, Scores, decide


def scores(held_out=0.5, guard=0.7, changed=0.01, sentences=1000):
    def figures(f05, changed):
        return Figures(sentences=sentences, precision=f05, recall=f05, f05=f05, changed=changed)

    return Scores(held_out=figures(held_out, None), guard=figures(guard, changed))


@pytest.mark.parametrize(
    ("candidate", "objection"),
    [
        (scores(), None),
        (scores(held_out=0.48, guard=0.68, changed=0.02), None),
        (scores(held_out=0.479), "held-out pairs fell from 0.500 to 0.479"),
        (scores(held_out=0.9, guard=0.679), "guard set fell from 0.700 to 0.679"),
        (scores(held_out=0.9, guard=0.9, changed=0.021), "rose from 1.0% to 2.1%"),
        (scores(held_out=0.41, sentences=20), None),
        (scores(held_out=0.39, sentences=20), "(margin 0.1)"),
    ],
)
def test_margins(settings, candidate, objection):
    gate = decide(settings, candidate, scores(), "old")
    assert gate.passed == (objection is None)
    assert [objection in reason for reason in gate.reasons] == ([True] if objection else [])
    assert gate.passed == all(trend.direction != "worse" for trend in gate.trends)


def test_a_gate_that_was_stored_without_trends_gets_them(settings):
    gate = decide(settings, scores(held_out=0.6, guard=0.69, changed=0.05), scores(), "old")
    assert [trend.direction for trend in gate.trends] == ["better", "same", "worse"]
    assert Gate.model_validate(gate.model_dump(exclude={"trends"})) == gate
