"""How long an ordinary sentence takes beside costly requests."""

import json
import random
import select
import textwrap
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

import numpy as np

from app.resources import STARTER_MODEL
from benchmarks.bench import Bench, family_cpu, stopwatch
from benchmarks.load import post_all, read_answer
from benchmarks.server import HOST, PATIENCE, Server, running_server

SENTENCES = 40
SETTLING_SECONDS = 0.5

_JOURNALS = STARTER_MODEL / "journal-dev.tsv"
_KANA = [chr(code) for code in range(ord("あ"), ord("ん") + 1)]


class Crowd(NamedTuple):
    """Callers who each send one costly request after another."""

    callers: int
    path: str
    body: str
    patience: float = PATIENCE


def fairness(bench: Bench) -> Iterator[str]:
    """each sentence's time beside costly requests, over its own idle time"""
    half = (bench.size or SENTENCES) // 2
    # Short sentences, and ones as long as in journals.
    texts = bench.texts()[:half] + replace(bench, sentences=_JOURNALS).texts()[:half]
    with running_server(bench.scratch / "fairness") as server:

        def seconds(effort: str) -> list[float]:
            documents = [{"text": text, "effort": effort} for text in texts]
            return post_all(server, "/correct", documents, 1, keep_alive=True)

        seconds("thorough")
        idle = {effort: np.array(seconds(effort)) for effort in ("thorough", "fast")}
        yield "idle: " + ", ".join(f"{e} {np.median(s) * 1000:.0f} ms" for e, s in idle.items())
        for name, crowd in _crowds().items():
            with _calling(server, crowd):
                ratios = {effort: seconds(effort) / alone for effort, alone in idle.items()}
            time.sleep(SETTLING_SECONDS)
            with stopwatch(lambda: family_cpu(server.pid)) as afterwards:
                time.sleep(1)
            figures = (
                f"{e} median {np.median(r):.1f}×, worst {r.max():.1f}×" for e, r in ratios.items()
            )
            yield f"{name}: {'; '.join(figures)}; CPU after they left {afterwards.cpu:.0%}"


def _crowds() -> dict[str, Crowd]:
    def kana(length: int) -> str:
        return "".join(random.Random(length).choices(_KANA, k=length))

    def nonsense(length: int, **options: str) -> str:
        return json.dumps({"text": kana(length), "min_confidence": 0, **options})

    tiny = json.dumps({"text": "。".join(textwrap.wrap(kana(80), 2)), "min_confidence": 0.2})
    batch = json.dumps({"texts": [kana(10_000)] * 30, "min_confidence": 0})
    markup = json.dumps({"annotation": [{"markup": "<b>"}] * 40_000 + [{"text": kana(100)}]})
    return {
        "4 texts of 480 kana": Crowd(4, "/correct", nonsense(480)),
        "the same, abandoned after 0.2 s": Crowd(4, "/correct", nonsense(480), 0.2),
        "the same, at fast": Crowd(4, "/correct", nonsense(480, effort="fast")),
        "32 texts of 480 kana": Crowd(32, "/correct", nonsense(480)),
        "4 texts of 190 kana, at fast": Crowd(4, "/correct", nonsense(190, effort="fast")),
        "4 texts of 40 kana": Crowd(4, "/correct", nonsense(40)),
        "4 texts of 40 tiny sentences": Crowd(4, "/correct", tiny),
        "4 batches of 300,000 kana": Crowd(4, "/correct/batch", batch),
        "4 forms of 40,000 tags": Crowd(
            4, "/v2/check", urlencode({"language": "ja", "data": markup})
        ),
    }


@contextmanager
def _calling(server: Server, crowd: Crowd) -> Iterator[None]:
    """At its end, all the callers hang up."""
    is_over = threading.Event()
    kind = "x-www-form-urlencoded" if crowd.path.startswith("/v2") else "json"

    def call(_: int) -> None:
        while not is_over.is_set():
            with closing(HTTPConnection(HOST, server.port, timeout=PATIENCE)) as connection:
                connection.request(
                    "POST", crowd.path, crowd.body, {"Content-Type": f"application/{kind}"}
                )
                deadline = time.monotonic() + crowd.patience
                while not is_over.is_set() and time.monotonic() < deadline:
                    if select.select([connection.sock], [], [], 0.05)[0]:
                        read_answer(connection, crowd.path)
                        break

    with ThreadPoolExecutor(crowd.callers) as pool:
        calls = pool.map(call, range(crowd.callers))
        try:
            time.sleep(SETTLING_SECONDS)
            yield
        finally:
            is_over.set()
        list(calls)
