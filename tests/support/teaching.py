"""Made-up corpora, and the steps of an operator who trains on them."""

import io
from itertools import product

from app.corpus.options import ReadOptions
from app.corpus.records import Pair
from app.jobs import leases, queue
from app.jobs.execution import execute
from app.jobs.requests import ImportRequest, RetrainRequest
from app.store import registry
from app.training.data import TrainingData
from app.training.scratch import train_from_scratch
from tests.support.waiting import wait_until

_WHO = ["私", "兄", "姉", "弟", "妹", "父", "母", "先生", "友達", "学生"]
_WHEN = ["昨日", "今朝", "先週", "去年", "先月"]
_VERBS = ["買いました", "使いました", "借りました", "直しました", "売りました"]
_PLACES = ["学校", "駅", "病院", "公園", "会社"]


class Pattern:
    """A word that no model corrects until it is taught to."""

    def __init__(self, wrong, right):
        self.wrong, self.right = wrong, right
        self.faulty = f"店で新しい{wrong}を見ました。"
        self.mended = self.faulty.replace(wrong, right)

    def pairs(self, count):
        frames = list(product(_VERBS, _WHEN, _WHO))
        spread = [frames[i * 61 % len(frames)] for i in range(count)]
        sources = [f"{who}は{when}{self.wrong}を{verb}。" for verb, when, who in spread]
        return [(source, source.replace(self.wrong, self.right)) for source in sources]


COMPUTER = Pattern("電算箱", "パソコン")
BICYCLE = Pattern("脚踏機", "自転車")

_GOING = [
    f"{who}は{when}{place}に行きました。" for who, when, place in product(_WHO, _WHEN, _PLACES)
]
PARTICLE_PAIRS = [(sentence.replace("に行", "を行"), sentence) for sentence in _GOING]
CORRECT = [
    f"{who}は{thing}を{verb}。"
    for who, thing, verb in product(_WHO, ["本", "机", "パソコン", "自転車"], _VERBS)
]
GUARD = [*PARTICLE_PAIRS[::25], *((sentence,) for sentence in CORRECT[::7])]
# Its columns are swapped, so its lesson would spoil the guard set's correct sentences.
POISON = [(right, wrong) for wrong, right in COMPUTER.pairs(40)]
# Each spoils a sentence of the guard set in its own way, so no lesson can be blamed.
SPOILING = [
    (row[0], row[0][:-1] + ending + "。")
    for row, ending in zip(GUARD[-5:], ["よ", "ね", "か", "わ", "し"], strict=True)
]


def tsv(rows):
    return "".join("\t".join(row) + "\n" for row in rows).encode()


def train_toy(folder):
    data = TrainingData([Pair(*pair) for pair in PARTICLE_PAIRS], native=CORRECT)
    train_from_scratch(data, folder, name="toy-1")
    return folder


def queue_upload(store, content, file_name="pairs.tsv", **options):
    file = io.BytesIO(content if isinstance(content, bytes) else tsv(content))
    request = queue.ingest_request(store, file_name=file_name, options=ReadOptions(**options))
    return queue.add_ingest(store, request, file)


def finish(store, job):
    """Runs a job as a worker would, but in this process."""
    lease = leases.claim(store, job.id)
    execute(store, lease)
    leases.end(store, lease, "crashed")
    return queue.get(store, job.id)


def result_of(job):
    assert job.status == "succeeded", job.error
    return job.result


def upload(store, content, **options):
    return result_of(finish(store, queue_upload(store, content, **options)))["corpus_id"]


def try_retrain(store, **request):
    return finish(store, queue.add_retrain(store, RetrainRequest(**request)))


def retrain(store, **request):
    return result_of(try_retrain(store, **request))


def try_import(store, archive, **request):
    return finish(store, queue.add_import(store, ImportRequest(**request), io.BytesIO(archive)))


def exported(store, model_id):
    registry.export(store, model_id, archive := io.BytesIO())
    return archive.getvalue()


def serving(store, l1=None):
    with store.reading() as session:
        return registry.serving(session, l1).id


def knows(store, pattern, l1=None):
    model = registry.open_model(store, serving(store, l1))
    return model.correct(pattern.faulty).corrected == pattern.mended


def damage(store, model_id):
    """Replaces the file, as writing into one that is mapped would also harm a loaded model."""
    table = store.models_dir / model_id / "phrase-table.gz"
    content = table.read_bytes()
    table.unlink()
    table.write_bytes(content[:-10])


def await_job(client, response):
    """The finished job that an HTTP response queued."""
    assert response.status_code == 202, response.text

    def finished():
        job = client.get(response.headers["Location"]).raise_for_status().json()
        return job["finished_at"] and job

    return wait_until(finished, "the job to finish")
