"""Throughput and latency over HTTP."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from app.correction.corrector import Corrector
from app.resources import STARTER_MODEL
from benchmarks.bench import Bench, family_cpu, stopwatch
from benchmarks.load import health_seconds, post_all, spread
from benchmarks.pairs import synthetic_pairs
from benchmarks.server import running_server

BATCH_SENTENCES = 8_192
SENTENCES_A_BATCH = 64
BATCH_CLIENTS = 8

SINGLE_REQUESTS = 3_000
SINGLE_CLIENTS = 16
FULL_BATCH_TEXTS = 256
SENTENCES_A_FULL_TEXT = 10
RETRAIN_PAIRS = 2_000
PROBE_SECONDS = 0.02


def batches(bench: Bench) -> Iterator[str]:
    """sentences a second"""
    count = bench.size or BATCH_SENTENCES
    texts = list(islice(cycle(bench.texts()), count))
    groups = [texts[i : i + SENTENCES_A_BATCH] for i in range(0, count, SENTENCES_A_BATCH)]
    documents = [{"texts": group} for group in groups]
    warm_up = 2 * BATCH_CLIENTS

    corrector = Corrector(STARTER_MODEL, bench.scratch / "cache")
    for group in groups[:warm_up]:
        corrector.correct_many(group)
    with stopwatch() as inside:
        for group in groups:
            corrector.correct_many(group)
    yield f"in process: {count / inside.wall:,.0f} ({count / inside.cpu:,.0f} a CPU second)"

    rates = {}
    for processes in (1, 2):
        with running_server(bench.scratch / "home", processes) as server:
            # New connections, so that the processes share the work however the first ones fell.
            for _ in range(processes):
                post_all(
                    server, "/correct/batch", documents[:warm_up], BATCH_CLIENTS, keep_alive=False
                )
            with stopwatch(lambda: family_cpu(server.pid)) as served, stopwatch() as generator:
                post_all(server, "/correct/batch", documents, BATCH_CLIENTS, keep_alive=False)
        # The generator takes time from the server only when it has no core of its own.
        lost = generator.cpu / processes if processes >= (os.cpu_count() or 1) else 0
        rates[processes] = count / (served.wall - lost)
        yield (
            f"HTTP, --workers {processes}: {count / served.wall:,.0f} "
            f"({count / served.cpu:,.0f} a CPU second), {inside.wall / served.wall:.0%} of in "
            f"process ({inside.cpu / served.cpu:.0%} by CPU time)"
        )
    yield f"two processes, the load generator counted out: {rates[2] / rates[1]:.2f}× one"


def latency(bench: Bench) -> Iterator[str]:
    """one server process"""
    sentences = cycle(bench.texts())
    singles = [{"text": text} for text in islice(sentences, bench.size or SINGLE_REQUESTS)]
    paragraphs = [
        "".join(islice(sentences, SENTENCES_A_FULL_TEXT)) for _ in range(FULL_BATCH_TEXTS)
    ]
    with running_server(bench.scratch / "latency") as server:
        post_all(server, "/correct", singles[:200], SINGLE_CLIENTS, keep_alive=True)
        with stopwatch(lambda: family_cpu(server.pid)) as timing:
            seconds = post_all(server, "/correct", singles, SINGLE_CLIENTS, keep_alive=True)
        yield f"single sentences from {SINGLE_CLIENTS} clients: {spread(seconds)}"
        rates = f"{len(singles) / timing.wall:,.0f} ({len(singles) / timing.cpu:,.0f} a CPU second)"
        yield f"requests a second: {rates}"
        yield f"/health when idle: {spread([health_seconds(server) for _ in range(100)])}"

        with ThreadPoolExecutor(1) as pool:
            documents = [{"texts": paragraphs}]
            batch = pool.submit(post_all, server, "/correct/batch", documents, 1, keep_alive=False)
            seconds = []
            while not batch.done():
                seconds.append(health_seconds(server))
                time.sleep(PROBE_SECONDS)
            batch.result()
        yield f"/health beside a batch of {FULL_BATCH_TEXTS} paragraphs: {spread(seconds)}"

        if not bench.native:
            yield "/health during a retrain: not measured, for want of --native"
            return
        list(server.watch(server.ingest(synthetic_pairs(bench, RETRAIN_PAIRS))))
        seconds = [health_seconds(server) for _ in server.watch(server.retrain(), PROBE_SECONDS)]
        yield f"/health during a retrain on {RETRAIN_PAIRS:,} pairs: {spread(seconds)}"
