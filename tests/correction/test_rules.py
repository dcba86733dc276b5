import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.corpus.examples import Example
from app.correction.proposing.rules import by_rules, findings
from app.japanese.analysis import Analysis
from app.japanese.morphology import analyse
from app.model.rule_records import RuleRecord, read_records, write_records
from app.text.changes import Change
from app.training.stages.rules import try_rules
from tests.support.kinds import both_sides, rows
from tests.support.models import confidences, model_with

FAULTY = [both_sides(marked)[0] for _, marked, _ in rows("finds")]
WORDS = sorted({word.surface for sentence in FAULTY for word in analyse(sentence)})


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(FAULTY), st.data())
def test_a_mangled_sentence_gets_real_changes_inside_it(faulty, data):
    start, end = sorted(data.draw(st.integers(0, len(faulty))) for _ in range(2))
    sentence = faulty[:start] + data.draw(st.sampled_from(["", *WORDS])) + faulty[end:]
    for _, change in findings(Analysis(sentence)):
        assert 0 <= change.start <= change.end <= len(sentence)
        assert change.apply(sentence) != sentence


def test_confidence_is_the_rules_record_and_an_untried_rule_is_silent(tmp_path):
    wrong = "金魚が五人います。"
    examples = [
        Example(wrong, ("金魚が五匹います。",)),
        Example("切符を三本買う。", ("切符を三まい買う。",)),
        Example("傘を三枚買う。", ("傘を三枚買う。",)),
    ]
    write_records(try_rules(examples), tmp_path / "records.json")
    model = model_with(rule_records=read_records(tmp_path / "records.json"))

    assert confidences(by_rules(model, Analysis(wrong))) == {Change(4, 5, "匹"): 2 / 5}
    assert list(by_rules(model, Analysis("だれは歌いますか。"))) == []


@pytest.mark.parametrize(
    ("records", "expected"),
    [({}, [0.95]), ({"zu_for_du": RuleRecord(wrong=8)}, [0.19]), (None, [])],
    ids=["untried", "tried", "no such part"],
)
def test_a_kinds_prior_holds_until_the_model_knows_better(records, expected):
    found = by_rules(model_with(rule_records=records), Analysis("使いずらい。"))
    assert [candidate.confidence for candidate in found] == expected
