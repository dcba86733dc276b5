import pytest
from sqlalchemy import delete

from app.errors import InputError
from app.store import corpora, feedback, registry
from app.store.errors import ConflictError, NotFoundError, UnavailableError
from app.store.opening import open_store
from app.store.tables import Feedback
from app.text.changes import Change
from tests.support.backlog import counted_bytes, pending_bytes
from tests.support.teaching import retrain, serving, try_retrain


def accept(store):
    text = "晴れです。駅を行く。\n楽しみです。"
    return feedback.submit(store, kind="accepted", text=text, edit=Change(6, 7, "に"), l1="en-GB")


def pairs(store, corpus_id):
    return [pair[:3] for pair in corpora.pairs(store, corpus_id)]


def test_only_approved_feedback_becomes_a_corpus(any_store):
    item = accept(any_store)
    assert feedback.review(any_store, [accept(any_store).id], "declined") == (1, None)
    assert corpora.listing(any_store).total == 0
    _, corpus_id = feedback.review(any_store, [item.id, item.id], "approved")
    assert feedback.review(any_store, [item.id], "approved") == (0, corpus_id)
    assert pairs(any_store, corpus_id) == [("駅を行く。", "駅に行く。", "en")]
    assert corpora.get(any_store, corpus_id).statistics["pairs"] == 1


@pytest.mark.parametrize(
    ("text", "corrected", "expected", "correct"),
    [
        ("朝です。犬がある。", "朝です。犬がいる。", [("犬がある。", "犬がいる。")], 1),
        ("朝です。雨で。寒い。", "朝です。雨で寒い。", [("雨で。寒い。", "雨で寒い。")], 1),
        ("朝です。", "朝です。", [], 1),
    ],
)
def test_a_teachers_text_is_cut_into_sentences(toy_store, text, corrected, expected, correct):
    item = feedback.submit(toy_store, kind="corrected", text=text, corrected=corrected)
    _, corpus_id = feedback.review(toy_store, [item.id], "approved")
    assert [pair[:2] for pair in pairs(toy_store, corpus_id)] == expected
    assert corpora.get(toy_store, corpus_id).statistics["correct_sentences"] == correct


def test_approval_can_be_taken_back(any_store):
    ids = [accept(any_store).id for _ in range(3)]
    _, corpus_id = feedback.review(any_store, ids, "approved")
    feedback.review(any_store, ids[:1], "declined")
    feedback.delete(any_store, ids[1])
    assert len(pairs(any_store, corpus_id)) == 1
    assert corpora.get(any_store, corpus_id).statistics["pairs"] == 1
    with pytest.raises(ConflictError, match=r"erases all approved feedback for good \(items: 1\)"):
        corpora.delete(any_store, corpus_id)
    assert len(pairs(any_store, corpus_id)) == 1
    corpora.delete(any_store, corpus_id, confirmed=True)
    assert [item.id for item in feedback.listing(any_store).items] == ids[:1]


def test_one_unknown_id_leaves_all_unreviewed(toy_store):
    item = accept(toy_store)
    with pytest.raises(NotFoundError):
        feedback.review(toy_store, [item.id, "unknown"], "approved")
    assert feedback.get(toy_store, item.id).status == "pending"


@pytest.mark.parametrize(
    "edit", [None, Change(2, 1, "に"), Change(0, 9, "に"), Change(1, 2, "を"), Change(1, 2, "\0")]
)
def test_an_impossible_edit_is_refused(toy_store, edit):
    with pytest.raises(InputError):
        feedback.submit(toy_store, kind="rejected", text="駅を行く。", edit=edit)


def test_unreviewed_feedback_cannot_fill_the_disk(toy_store):
    toy_store.settings = toy_store.settings.model_copy(update={"max_pending_feedback": 1})
    first = accept(toy_store)
    with pytest.raises(UnavailableError, match="limit is 1 items"):
        accept(toy_store)
    feedback.review(toy_store, [first.id], "declined")
    assert feedback.get(toy_store, accept(toy_store).id).status == "pending"


def test_pending_feedback_is_bounded_in_bytes_and_each_way_out_frees_room(any_store):
    def send(**more):
        edit = Change(0, 1, "𠮷" * 50)
        return feedback.submit(
            any_store, kind="accepted", text="駅だ。", edit=edit, comment="注", **more
        )

    item = send()
    size = pending_bytes(any_store)
    room = {"max_pending_feedback_bytes": 2 * size - 1}
    any_store.settings = any_store.settings.model_copy(update=room)
    item = send(replaces=item.token)
    for free in (
        lambda item: feedback.review(any_store, [item.id], "approved"),
        lambda item: feedback.review(any_store, [item.id], "declined"),
        lambda item: feedback.take_back(any_store, item.token),
        lambda item: feedback.delete(any_store, item.id),
    ):
        with pytest.raises(UnavailableError, match="TENSAKU_MAX_PENDING_FEEDBACK_BYTES"):
            send()
        free(item)
        feedback.take_back(any_store, item.token)  # It must not free the same room twice.
        item = send()
        assert counted_bytes(any_store) == size

    with pytest.raises(UnavailableError):
        feedback.submit(
            any_store, kind="corrected", text="長" * size, corrected="短", replaces=item.token
        )
    assert feedback.get(any_store, item.id).status == "pending"
    assert counted_bytes(any_store) == size


def test_feedback_deleted_by_hand_frees_its_room_at_the_next_start(toy_store, toy_starter):
    first, _ = accept(toy_store), accept(toy_store)
    with toy_store.writing() as session:
        session.execute(delete(Feedback).where(Feedback.id == first.id))
    with open_store(toy_store.settings, toy_starter) as store:
        assert counted_bytes(store) == pending_bytes(store)


def test_repeated_rejections_alone_stop_a_false_alarm(toy_store):
    def edits(text):
        return registry.open_model(toy_store, serving(toy_store)).correct(text).edits

    text = "父は山道を行きました。"
    (edit,) = edits(text)
    change = Change(edit.start, edit.end, edit.replacement)
    ids = [feedback.submit(toy_store, kind="rejected", text=text, edit=change).id for _ in range(3)]
    assert try_retrain(toy_store).status == "failed"
    feedback.review(toy_store, ids, "approved")
    assert retrain(toy_store)["activated"]
    assert not edits(text)
    assert edits("父は昨日学校を行きました。")


def test_only_the_prose_of_feedback_is_learnt(toy_store):
    text = "<p>駅[えき]を\n行[い]きます　雨です</p>"
    item = feedback.submit(
        toy_store, kind="corrected", text=text, corrected=text.replace("を", "に")
    )
    _, corpus_id = feedback.review(toy_store, [item.id], "approved")
    assert pairs(toy_store, corpus_id) == [("駅を行きます", "駅に行きます", None)]


@pytest.mark.parametrize(
    ("text", "edit", "learnt"),
    [
        ("本を読みます。", Change(3, 6, "む"), 0),
        ("高いが、買います。", Change(2, 2, "です"), 0),
        ("本を読みますつもりです。", Change(3, 6, "む"), 1),
    ],
)
def test_an_accepted_change_of_register_is_not_learnt_as_an_error(toy_store, text, edit, learnt):
    item = feedback.submit(toy_store, kind="accepted", text=text, edit=edit)
    _, corpus_id = feedback.review(toy_store, [item.id], "approved")
    assert len(pairs(toy_store, corpus_id)) == learnt
