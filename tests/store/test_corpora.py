import gzip
import json

import pytest
from sqlalchemy import func, select

from app.store import corpora, examples
from app.store.errors import NotFoundError
from app.store.tables import Corpus, Entry
from tests.support.teaching import COMPUTER, finish, queue_upload, result_of, tsv, upload

MANY = [(f"本が{n}冊います。", f"本が{n}冊あります。") for n in range(2 * corpora.BATCH + 1)]


def rows_in(store):
    with store.reading() as session:
        return [session.scalar(select(func.count()).select_from(t)) for t in (Corpus, Entry)]


def test_a_corpus_of_several_batches_goes_in_comes_out_and_goes_away(any_store):
    corpus_id = upload(any_store, MANY)
    assert [pair[:2] for pair in corpora.pairs(any_store, corpus_id)] == MANY
    corpora.delete(any_store, corpus_id)
    assert rows_in(any_store) == [0, 0]
    assert not list(any_store.jobs_dir.iterdir())


def test_the_same_pairs_add_nothing_however_they_were_saved(any_store):
    content = tsv(COMPUTER.pairs(5))
    corpus_id = upload(any_store, content)
    for again in (content, gzip.compress(content.decode().replace("\n", "\r\n").encode("cp932"))):
        result = result_of(finish(any_store, queue_upload(any_store, again)))
        assert (result["corpus_id"], result["duplicate"]) == (corpus_id, True)
    assert rows_in(any_store) == [1, 5]
    corpora.delete(any_store, corpus_id)
    assert upload(any_store, content) != corpus_id


def test_a_file_that_breaks_off_leaves_nothing(any_store):
    job = finish(any_store, queue_upload(any_store, gzip.compress(tsv(MANY))[:-200]))
    assert job.status == "failed"
    assert "damaged" in job.error
    assert rows_in(any_store) == [0, 0]
    assert not list(any_store.jobs_dir.iterdir())


def test_the_limit_on_unpacked_size_is_the_setting(toy_store):
    toy_store.settings = toy_store.settings.model_copy(update={"max_unpacked_bytes": 100_000})
    job = finish(toy_store, queue_upload(toy_store, gzip.compress(tsv(MANY))))
    assert job.status == "failed"
    assert "100,000" in job.error


def test_an_export_does_not_end_quietly_when_its_corpus_is_deleted(toy_store):
    corpus_id = upload(toy_store, MANY)
    pairs = corpora.pairs(toy_store, corpus_id)
    next(pairs)
    corpora.delete(toy_store, corpus_id)
    with pytest.raises(NotFoundError):
        list(pairs)


def test_examples_come_with_comments_and_alternatives(any_store):
    rows = [
        ("駅に行くて、本を買う。", "駅に行って、本を買う。", "ko", ""),
        ("駅を行く。", "駅に行く。", "en", "行き先は「に」"),
        ("駅を行く。", "駅へ行く。", "en", ""),
        ("50%を安い。", "50%も安い。", "en", ""),
    ]
    fields = ("source", "correction", "l1", "comment")
    lines = "\n".join(json.dumps(dict(zip(fields, row, strict=True))) for row in rows)
    corpus_id = upload(any_store, lines.encode(), file_name="log.jsonl")

    def sources(*query):
        return [example.source for example in examples.search(any_store, *query)]

    assert examples.search(any_store, "駅に")[0].model_dump() == {
        "source": "駅を行く。",
        "l1": "en",
        "corpus_id": corpus_id,
        "corrections": [
            {"text": "駅に行く。", "comment": "行き先は「に」"},
            {"text": "駅へ行く。", "comment": None},
        ],
    }
    assert sources("駅に") == ["駅を行く。", "駅に行くて、本を買う。"]
    assert sources("駅に", None, 1) == ["駅を行く。"]
    assert sources("駅に", "Korean") == ["駅に行くて、本を買う。"]
    assert sources("%") == sources("５０％") == ["50%を安い。"]
    assert sources("_") == sources("' OR 1=1 --") == []
