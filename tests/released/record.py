"""Records what a release stores, through its command and its HTTP API. See README.md here."""

import json
import lzma
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from contextlib import chdir
from pathlib import Path

from app.resources import STARTER_MODEL
from tests.support import teaching
from tests.support.server import ADMIN_KEY, running_server
from tests.support.servers import Postgres

RECIPE = """
name = "small-1"
native = ["native.txt"]
attach = ["guard.tsv"]
pairs = [{ file = "pairs.tsv" }]
language_models = [{ text = "native", order = 4 }, { text = "corrections", order = 3 }]
table = { min_count = 2 }
tuning = { pairs = 100, native_sentences = 50, iterations = 2 }

[judge]
everyday = { "native.txt" = 1 }
synthetic_pairs = 3000
folds = 2
trees = 120
tagger = { size = 32, labels = 200, sentences = 60000, epochs = 2 }

[judge.views]
lemmas = { order = 2 }
grammar = { order = 3 }
arguments = { order = 3 }
sounds = { order = 3 }
"""
REFUSED = "弟は公園を行きました。"
SENTENCES = [
    *(teaching.COMPUTER.faulty, teaching.COMPUTER.mended, REFUSED, "姉は病院を行きました。"),
    *("毎日本を読むます。", "毎日本を読みます。", "赤いの車を買うました。", "赤い車を買いました。"),
    *("旅は楽しいでした。", "旅は楽しかったです。", "金魚が五人います。", "金魚が五匹います。"),
    *("叔父は私に時計をあげた。", "名前を書きてください。", "😀 ｽｰﾊﾟｰを行きます。毎日勉强します。"),
]


def tensaku(*arguments):
    subprocess.run([sys.executable, "-m", "app", *map(str, arguments)], check=True)


def shrink_starter(scratch):
    """A starter of every part, but small, from the project's own writing."""
    written = (STARTER_MODEL / "written" / "beginner.tsv.xz").read_bytes()
    rows = lzma.decompress(written).decode().splitlines()
    (scratch / "pairs.tsv").write_text("\n".join(rows[:1500]))
    (scratch / "native.txt").write_text("\n".join(row.split("\t")[-1] for row in rows[1500:]))
    (scratch / "guard.tsv").write_bytes(teaching.tsv(teaching.GUARD))
    (scratch / "recipe.toml").write_text(RECIPE)
    shutil.rmtree(STARTER_MODEL)
    tensaku("train", scratch / "recipe.toml", "--data", scratch, "--out", STARTER_MODEL)


def use(admin):
    """A school's first week. Returns the ids of its models, and its keys."""

    def job(path, **request):
        return teaching.await_job(admin, admin.post(path, **request))

    def upload(name, content, **fields):
        return job("/corpora", files={"file": (name, content)}, data=fields)["result"]["corpus_id"]

    def post(path, **body):
        return admin.post(path, json=body).raise_for_status().json()

    commented = [(*pair, "外来語を使います") for pair in teaching.COMPUTER.pairs(12)]
    upload("作文.tsv", teaching.tsv([("source", "correction", "comment"), *commented]))
    native = upload("native.txt", "\n".join(teaching.CORRECT).encode(), format="text")
    korean = upload("particles.tsv", teaching.tsv(teaching.PARTICLE_PAIRS[:40]), l1="ko")
    assert job("/models", files={"file": ("broken.zip", b"no archive")})["status"] == "failed"

    edit = {"start": 4, "end": 5, "replacement": "に"}
    refusals = [post("/feedback", kind="rejected", text=REFUSED, edit=edit) for _ in range(12)]
    post("/feedback/review", ids=[each["id"] for each in refusals], decision="approved")
    declined = post("/feedback", kind="accepted", text=REFUSED, edit=edit, l1="en")
    post("/feedback/review", ids=[declined["id"]], decision="declined")
    post("/feedback", kind="corrected", text="𠮷田さんを会った。", corrected="𠮷田さんに会った。")

    keys = {name: post("/keys", name=name, rate_limit=600) for name in ("valid", "revoked")}
    admin.delete(f"/keys/{keys['revoked']['id']}").raise_for_status()

    requests = {"judged": {}, "plain": {"mode": "scratch", "l1": "ko", "corpora": [native, korean]}}
    models = {name: job("/retrain", json=r)["result"]["model_id"] for name, r in requests.items()}
    for model in models.values():
        post(f"/models/{model}/activate")
    return models, {name: key["key"] for name, key in keys.items()}


def record(home, **environment):
    with running_server(home, **environment) as server, server.client(ADMIN_KEY) as admin:
        models, keys = use(admin)
    # A new process serves the active models at once.
    with running_server(home, **environment) as server, server.client(ADMIN_KEY) as admin:
        paths = ["/corpora", "/feedback", "/jobs", "/keys", "/models"]
        listings = {path: admin.get(path).json()["items"] for path in paths}
        pairs = [f"/corpora/{each['id']}/pairs?details=true" for each in listings["/corpora"]]
        answers = {
            name: [
                admin.post("/correct", json={"text": text, "min_confidence": 0.1, **l1}).json()
                for text in SENTENCES
            ]
            for name, l1 in (("judged", {}), ("plain", {"l1": "ko"}))
        }
        return admin.get(f"/models/{models['judged']}/archive").content, {
            "models": models,
            "keys": keys,
            "listings": listings,
            "pairs": {path: admin.get(path).text for path in pairs},
            "answers": answers,
        }


def main(out):
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        scratch = Path(folder)
        shrink_starter(scratch)
        export, on_sqlite = record(scratch / "sqlite")
        _, on_postgresql = record(scratch / "postgresql", TENSAKU_DATABASE_URL=postgres.url)
        dump = subprocess.check_output(["pg_dump", "--no-owner", "--no-privileges", postgres.url])
        # An older psql does not know these two commands.
        (out / "postgresql.sql").write_bytes(re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", dump))
        (out / "export.tar.gz").write_bytes(export)
        recorded = {"sqlite": on_sqlite, "postgresql": on_postgresql}
        (out / "recorded.json").write_text(json.dumps(recorded, ensure_ascii=False) + "\n")
        with chdir(scratch), tarfile.open(out / "homes.tar.xz", "w:xz", preset=9) as homes:
            for name in recorded:
                homes.add(name)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
