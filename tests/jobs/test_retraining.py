import pytest

from app.errors import InputError
from app.jobs import training_set
from app.jobs.comparison import Comparison
from app.store import corpora, feedback, lessons, registry
from app.store.errors import ConflictError, NotFoundError
from tests.support.teaching import (
    BICYCLE,
    COMPUTER,
    CORRECT,
    GUARD,
    PARTICLE_PAIRS,
    POISON,
    SPOILING,
    knows,
    retrain,
    serving,
    try_retrain,
    tsv,
    upload,
)


def table_of(store, result):
    return (store.models_dir / result["model_id"] / "phrase-table.gz").read_bytes()


def learnt_pairs(store, result):
    return registry.open_model(store, result["model_id"]).manifest.data["pairs"]


def test_held_out_pairs_are_scored_and_then_learnt(any_store):
    upload(any_store, COMPUTER.pairs(200))
    assert not knows(any_store, COMPUTER)
    result = retrain(any_store)
    assert result["activated"]
    assert (result["held_out"], result["pairs"], learnt_pairs(any_store, result)) == (40, 200, 200)
    gate = result["gate"]
    assert gate["candidate"]["held_out"]["f05"] > 0.9 > gate["baseline"]["held_out"]["f05"]
    assert gate["candidate"]["guard"] == gate["baseline"]["guard"]
    assert knows(any_store, COMPUTER)
    assert len(list(any_store.settings.cache_dir.iterdir())) == 2, "the trial model's table is gone"


def test_ten_pairs_are_all_learnt(toy_store):
    upload(toy_store, COMPUTER.pairs(10))
    result = retrain(toy_store)
    assert (result["held_out"], learnt_pairs(toy_store, result)) == (0, 10)
    assert "guard set decided alone" in result["notes"][0]
    assert knows(toy_store, COMPUTER)


def test_retraining_twice_counts_nothing_twice(toy_store):
    upload(toy_store, COMPUTER.pairs(60))
    first, second = retrain(toy_store), retrain(toy_store)
    assert second["activated"]
    assert table_of(toy_store, first) == table_of(toy_store, second)


def test_the_active_model_is_not_scored_on_pairs_that_it_learnt(toy_store):
    upload(toy_store, COMPUTER.pairs(100))
    retrain(toy_store)
    upload(toy_store, COMPUTER.pairs(150))
    assert retrain(toy_store)["held_out"] == 10


def test_a_grown_file_counts_once_and_repeats_within_a_file_count(toy_store):
    upload(toy_store, COMPUTER.pairs(10))
    upload(toy_store, COMPUTER.pairs(15) + BICYCLE.pairs(5) * 2)
    assert retrain(toy_store)["pairs"] == 25


def test_a_large_corpus_keeps_the_same_sentences_out_with_all_their_pairs(toy_store, monkeypatch):
    monkeypatch.setattr(training_set, "PLENTY", 100)
    monkeypatch.setattr(training_set, "MAX_HELD_OUT", 5)
    pairs = COMPUTER.pairs(100)
    upload(toy_store, pairs + [(s, t.replace("パソコン", "計算機")) for s, t in pairs])
    for _ in range(2):
        result = retrain(toy_store)
        assert (result["held_out"], result["pairs"]) == (5, 190)
        assert learnt_pairs(toy_store, result) == 190


def test_naming_a_corpus_forgets_no_other_unless_that_is_asked_for(toy_store):
    computers = upload(toy_store, COMPUTER.pairs(10))
    bicycles = upload(toy_store, BICYCLE.pairs(10))
    for step, expected in [
        (lambda: retrain(toy_store, corpora=[computers]), (True, False)),
        (lambda: retrain(toy_store, corpora=[bicycles]), (True, True)),
        (lambda: retrain(toy_store, corpora=[bicycles], exactly=True), (False, True)),
        (lambda: retrain(toy_store), (True, True)),
        (lambda: (corpora.delete(toy_store, computers), retrain(toy_store)), (False, True)),
        (lambda: (corpora.delete(toy_store, bicycles), retrain(toy_store)), (False, False)),
    ]:
        step()
        assert (knows(toy_store, COMPUTER), knows(toy_store, BICYCLE)) == expected
    assert serving(toy_store) == "toy-1"


def test_a_harmful_lesson_costs_no_good_one(toy_store):
    spoilt = [
        (row[0], row[0].replace("パソコン", "電算箱")) for row in GUARD if "パソコン" in row[0]
    ]
    upload(toy_store, POISON + spoilt + BICYCLE.pairs(10))
    result = retrain(toy_store)
    report = result["report"]
    assert result["activated"]
    assert [each["name"] for each in report["lessons"]] == ["脚踏機 → 自転車"]
    (harmful,) = report["set_aside"]
    assert harmful["name"] == "パソコン → 電算箱"
    assert harmful["reason"].startswith("It would change correct sentences, such as ")
    assert knows(toy_store, BICYCLE)
    model = registry.open_model(toy_store, result["model_id"])
    assert not any("電算箱" in model.correct(source).corrected for source, _ in POISON + spoilt)


def test_a_harmful_corpus_does_not_go_live_unless_the_admin_insists(toy_store):
    upload(toy_store, SPOILING)
    result = retrain(toy_store)
    assert len(result["report"]["worse"]) == len(SPOILING)
    assert not result["activated"]
    assert any("correct sentences" in reason for reason in result["gate"]["reasons"])
    assert serving(toy_store) == "toy-1"
    assert registry.activate(toy_store, result["model_id"]).active


def test_a_first_languages_model_learns_its_own_and_unmarked_pairs(toy_store):
    upload(toy_store, BICYCLE.pairs(10))
    general = retrain(toy_store)["model_id"]
    chinese = upload(toy_store, COMPUTER.pairs(10), l1="Mandarin")
    upload(toy_store, POISON, l1="ko")
    result = retrain(toy_store, l1="zh-CN")
    assert (result["pairs"], result["gate"]["baseline_id"]) == (20, general)
    assert knows(toy_store, COMPUTER, "zh")
    assert knows(toy_store, BICYCLE, "zh")
    assert serving(toy_store) == serving(toy_store, "ko") == general
    assert retrain(toy_store, l1="zh", corpora=[chinese])["pairs"] == 20


def test_a_first_language_whose_pairs_are_gone_returns_to_the_general_model(toy_store):
    corpus_id = upload(toy_store, COMPUTER.pairs(10), l1="zh")
    assert "no pairs for the first language ko" in try_retrain(toy_store, l1="ko").error
    retrain(toy_store, l1="zh")
    corpora.delete(toy_store, corpus_id)
    assert retrain(toy_store, l1="zh")["model_id"] == serving(toy_store, "zh") == "toy-1"


def test_a_model_from_scratch_becomes_the_base(toy_store):
    upload(toy_store, PARTICLE_PAIRS)
    upload(toy_store, tsv(zip(CORRECT)), format="text")
    scratch = retrain(toy_store, mode="scratch", lm_order=4, metric="bleu")["model_id"]
    registry.activate(toy_store, scratch)
    again = retrain(toy_store)
    assert (again["model_id"], again["gate"]) == (scratch, None)
    upload(toy_store, COMPUTER.pairs(10))
    result = retrain(toy_store)
    assert (result["pairs"], registry.get(toy_store, result["model_id"]).parent_id) == (10, scratch)
    with pytest.raises(ConflictError, match="delete those first"):
        registry.delete(toy_store, scratch)


def test_a_rollback_during_a_retrain_stands(toy_store, monkeypatch):
    upload(toy_store, COMPUTER.pairs(10))
    retrain(toy_store)
    gate = Comparison.gate

    def roll_back_first(*arguments):
        registry.activate(toy_store, "toy-1")
        return gate(*arguments)

    monkeypatch.setattr(Comparison, "gate", roll_back_first)
    result = retrain(toy_store)
    assert (result["gate"]["passed"], result["activated"]) == (True, False)
    assert serving(toy_store) == "toy-1"


def test_with_no_corpora_the_job_says_so(toy_store):
    assert "upload a corpus" in try_retrain(toy_store).error


@pytest.mark.parametrize(
    ("request_", "error"),
    [
        ({"corpora": ["unknown"]}, NotFoundError),
        ({"l1": "Englsh"}, InputError),
        ({"tokenisation": "words"}, ConflictError),
    ],
)
def test_what_cannot_work_is_not_queued(toy_store, request_, error):
    with pytest.raises(error):
        try_retrain(toy_store, **request_)


@pytest.mark.parametrize(("essays", "is_published"), [(1, False), (4, True)])
@pytest.mark.parametrize("way", ["file", "feedback"])
def test_a_comment_on_one_essay_is_not_published(toy_store, way, essays, is_published):
    pairs, comment = COMPUTER.pairs(4), "「パソコン」と言います。"
    parts = [pairs] if essays == 1 else [[pair] for pair in pairs]
    rows = [(*map("".join, zip(*part, strict=True)), comment) for part in parts]
    if way == "file":
        upload(toy_store, [("source", "correction", "comment"), *rows], max_distance=0)
    for text, corrected, _ in rows if way == "feedback" else ():
        item = feedback.submit(
            toy_store, kind="corrected", text=text, corrected=corrected, comment=comment
        )
        feedback.review(toy_store, [item.id], "approved")
    (lesson,) = lessons.listing(toy_store, retrain(toy_store)["model_id"])
    assert (lesson.explanation == comment) == is_published
