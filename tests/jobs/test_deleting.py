"""What an admin has deleted is gone from the database, and never stays or goes live."""

import sqlite3
from contextlib import closing

import pytest

from app.jobs import queue
from app.jobs.comparison import Comparison
from app.jobs.training_set import TrainingSet
from app.store import corpora, entries, feedback, lessons, registry
from app.store.errors import ConflictError
from app.store.queries import EVERYTHING
from app.store.withdrawals import holds_deleted_text
from tests.support.teaching import (
    BICYCLE,
    COMPUTER,
    SPOILING,
    exported,
    finish,
    knows,
    queue_upload,
    result_of,
    retrain,
    serving,
    try_import,
    tsv,
    upload,
)

HEADER = [("source", "correction", "comment")]
ALONE = ("兄は秘密を話す。", "兄は内緒を話す。")


def files_with(store, *texts):
    paths = store.settings.home.glob("tensaku.db*")
    return [path.name for path in paths if any(t.encode() in path.read_bytes() for t in texts)]


def answer(store, text):
    return registry.open_model(store, serving(store)).correct(text).corrected


def delete_before(monkeypatch, owner, step, store, corpus_id):
    go_on, doomed = getattr(owner, step), [corpus_id]

    def delete_first(*arguments):
        while doomed:
            corpora.delete(store, doomed.pop())
        return go_on(*arguments)

    monkeypatch.setattr(owner, step, delete_first)


def test_nothing_of_a_corpus_stays_in_the_databases_files(toy_store):
    rows = [(*pair, "内密の注意") for pair in COMPUTER.pairs(200)]
    broken = tsv([("電算箱の作文", "電算箱の答え", "x")] * 3)
    failed = finish(toy_store, queue_upload(toy_store, broken, "三組.tsv", source_column="名前"))
    assert failed.status == "failed"
    corpus_id = upload(toy_store, HEADER + rows, file_name="三組.tsv")
    upload(toy_store, BICYCLE.pairs(20))
    model_id = retrain(toy_store)["model_id"]
    lesson = lessons.listing(toy_store, model_id)[0]
    lessons.choose(toy_store, model_id, lesson.id, explanation="内密の注意です")
    secrets = ["電算箱", "内密", "三組"]
    secrets += [text.encode("unicode_escape").decode() for text in secrets]
    assert files_with(toy_store, *secrets)

    assert [model.id for model in corpora.delete(toy_store, corpus_id)] == [model_id]
    assert files_with(toy_store, *secrets) == []
    assert files_with(toy_store, "脚踏機")


def test_a_reader_only_delays_the_erasing(toy_store):
    corpus_id = upload(toy_store, COMPUTER.pairs(20))
    with closing(sqlite3.connect(toy_store.settings.home / "tensaku.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM entries").fetchall()
        corpora.delete(toy_store, corpus_id)
        assert files_with(toy_store, "電算箱")
    toy_store.finish_scrubbing()
    assert files_with(toy_store, "電算箱") == []


def test_only_a_finished_job_can_be_deleted(any_store):
    job = queue_upload(any_store, COMPUTER.pairs(3))
    with pytest.raises(ConflictError, match="cancel it first"):
        queue.delete(any_store, job.id)
    corpus_id = result_of(finish(any_store, job))["corpus_id"]
    queue.delete(any_store, job.id)
    assert queue.listing(any_store).total == 0
    assert corpora.get(any_store, corpus_id)


def test_a_refusal_does_not_keep_deleted_text_live(any_store):
    corpus_id = upload(any_store, COMPUTER.pairs(10))
    old = retrain(any_store)["model_id"]
    corpora.delete(any_store, corpus_id)
    upload(any_store, SPOILING)
    result = retrain(any_store)
    assert (result["activated"], result["gate"]["baseline_id"]) == (False, "toy-1")
    assert f"{old} held deleted text, so toy-1 serves in its place." in result["notes"]
    assert serving(any_store) == "toy-1"


@pytest.mark.parametrize(("owner", "step"), [(TrainingSet, "split"), (Comparison, "gate")])
def test_a_corpus_deleted_in_mid_retrain_is_not_learnt(toy_store, monkeypatch, owner, step):
    delete_before(monkeypatch, owner, step, toy_store, upload(toy_store, COMPUTER.pairs(10)))
    kept = upload(toy_store, BICYCLE.pairs(10))
    model_id = retrain(toy_store)["model_id"]
    assert (serving(toy_store), registry.get(toy_store, model_id).corpora) == (model_id, [kept])
    assert "電算箱" not in (toy_store.models_dir / model_id / "lessons.json").read_text()


def test_nor_does_a_refusal_keep_text_live_that_was_deleted_meanwhile(toy_store, monkeypatch):
    doomed = upload(toy_store, COMPUTER.pairs(10))
    retrain(toy_store)
    delete_before(monkeypatch, Comparison, "gate", toy_store, doomed)
    retrain(toy_store, corpora=[upload(toy_store, SPOILING)], exactly=True)
    assert serving(toy_store) == "toy-1"


def test_an_imported_model_still_unlearns_its_corpora(toy_store):
    corpus_id = upload(toy_store, COMPUTER.pairs(10))
    upload(toy_store, BICYCLE.pairs(10))
    original = retrain(toy_store)["model_id"]
    imported = result_of(try_import(toy_store, exported(toy_store, original)))["model_id"]
    registry.activate(toy_store, imported)
    assert [model.id for model in corpora.delete(toy_store, corpus_id)] == [imported, original]
    folder = toy_store.models_dir / retrain(toy_store)["model_id"]
    assert "電算箱" not in (folder / "lessons.json").read_text()
    assert knows(toy_store, BICYCLE)


def test_an_answer_is_served_while_any_of_its_sources_is_left(any_store):
    item = feedback.submit(any_store, kind="corrected", text=ALONE[0], corrected=ALONE[1])
    feedback.review(any_store, [item.id], "approved")
    corpus_id = upload(any_store, [ALONE])
    retrain(any_store)
    for step, is_served in [
        (lambda: corpora.delete(any_store, corpus_id), True),
        (lambda: feedback.review(any_store, [item.id], "declined"), False),
        (lambda: feedback.review(any_store, [item.id], "approved"), True),
        (lambda: feedback.delete(any_store, item.id), False),
    ]:
        step()
        assert (answer(any_store, ALONE[0]) == ALONE[1]) == is_served


def test_a_retrain_names_the_other_active_models_that_hold_deleted_text(toy_store):
    corpus_id = upload(toy_store, COMPUTER.pairs(10), l1="zh")
    chinese = retrain(toy_store, l1="zh")["model_id"]
    corpora.delete(toy_store, corpus_id)
    upload(toy_store, BICYCLE.pairs(10))
    notes = retrain(toy_store)["notes"]
    assert f"{chinese}, the model for zh, holds deleted text: retrain it too." in notes


def test_a_removed_pair_stops_being_served_at_once_and_is_unlearnt(toy_store):
    other = ("姉は秘密を聞く。", "姉は噂を聞く。")
    corpus_id = upload(toy_store, [ALONE, other, *COMPUTER.pairs(5)])
    retrain(toy_store)
    assert answer(toy_store, ALONE[0]) == ALONE[1]
    [entry] = entries.listing(toy_store, corpus_id, "pair", "内緒", EVERYTHING).items

    entries.remove(toy_store, corpus_id, entry.id)
    assert files_with(toy_store, "内緒", "内緒".encode("unicode_escape").decode()) == []
    for _ in range(2):
        assert "内緒" not in answer(toy_store, ALONE[0])
        assert answer(toy_store, other[0]) == other[1]
        assert knows(toy_store, COMPUTER)
        model_id = retrain(toy_store)["model_id"]
    with toy_store.reading() as session:
        assert not holds_deleted_text(session, registry.get(toy_store, model_id))


def test_a_lesson_goes_with_the_last_of_its_pairs(toy_store):
    corpus_id = upload(toy_store, COMPUTER.pairs(3))
    model_id = retrain(toy_store)["model_id"]
    examples = []
    for entry in entries.listing(toy_store, corpus_id, "pair", "", EVERYTHING).items:
        entries.remove(toy_store, corpus_id, entry.id)
        examples.append([len(each.examples) for each in lessons.listing(toy_store, model_id)])
    assert examples == [[2], [1], []]
