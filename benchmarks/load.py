"""A light load generator: it shares the server's cores, so it parses no answers."""

import json
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import numpy as np

from app.errors import TensakuError
from benchmarks.server import HOST, PATIENCE, Server


def post_all(
    server: Server, path: str, documents: Sequence[object], clients: int, *, keep_alive: bool
) -> list[float]:
    """Each client sends the next document on getting an answer. Returns every request's seconds."""
    bodies = iter([json.dumps(document, ensure_ascii=False).encode() for document in documents])

    def client(_: int) -> list[float]:
        seconds = []
        with closing(HTTPConnection(HOST, server.port, timeout=PATIENCE)) as connection:
            for body in bodies:
                seconds.append(_request(connection, "POST", path, body))
                if not keep_alive:
                    connection.close()
        return seconds

    with ThreadPoolExecutor(clients) as pool:
        return [each for seconds in pool.map(client, range(clients)) for each in seconds]


def health_seconds(server: Server) -> float:
    with closing(HTTPConnection(HOST, server.port, timeout=PATIENCE)) as connection:
        return _request(connection, "GET", "/health")


def spread(seconds: Sequence[float]) -> str:
    if not seconds:
        return "over before the first request"
    median, p99, worst = np.percentile(seconds, [50, 99, 100]) * 1000
    return (
        f"median {median:.1f} ms, p99 {p99:.1f} ms ({p99 / median:.1f}× the median), "
        f"worst {worst:.1f} ms, of {len(seconds):,}"
    )


def read_answer(connection: HTTPConnection, path: str) -> None:
    response = connection.getresponse()
    answer = response.read()
    if response.status != 200:
        raise TensakuError(f"{path} answered {response.status}: {answer.decode()}")


def _request(
    connection: HTTPConnection, method: str, path: str, body: bytes | None = None
) -> float:
    start = time.perf_counter()
    connection.request(method, path, body, {"Content-Type": "application/json"})
    read_answer(connection, path)
    return time.perf_counter() - start
