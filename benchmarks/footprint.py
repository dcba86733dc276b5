"""How long a server takes to start, and the memory that it holds."""

import time
from collections.abc import Iterator
from itertools import cycle, islice

from benchmarks.bench import Bench, Timing, family, family_cpu, megabytes
from benchmarks.load import post_all
from benchmarks.server import running_server

SENTENCES = 2_000
SENTENCES_A_BATCH = 25


def footprint(bench: Bench) -> Iterator[str]:
    """a server process"""
    home = bench.scratch / "footprint"
    for name in ("the first start", "a later start"):
        start = time.perf_counter()
        with running_server(home) as server:
            timing = Timing(time.perf_counter() - start, family_cpu(server.pid))
        yield f"{name}, until /health answers: {timing}"

    sentences = cycle(bench.texts())
    count = bench.size or SENTENCES
    batches = [
        list(islice(sentences, SENTENCES_A_BATCH)) for _ in range(0, count, SENTENCES_A_BATCH)
    ]
    with running_server(home, processes=2) as server:
        post_all(server, "/correct/batch", [{"texts": b} for b in batches], 8, keep_alive=False)
        folders = tuple(str(home.resolve() / name) for name in ("models", "cache"))
        for process in family(server.pid):
            maps = process.memory_maps()
            memory = process.memory_full_info()
            held = f"{megabytes(memory.rss)} resident, {megabytes(memory.uss)} of it private"
            if model := [each for each in maps if each.path.startswith(folders)]:
                shared = sum(each.shared_clean + each.shared_dirty for each in model)
                yield (
                    f"one of two server processes: {held}; {len(model)} model files mapped, "
                    f"{megabytes(sum(each.rss for each in model))}, of which "
                    f"{megabytes(shared)} shared"
                )
            else:
                yield f"beside them, `{' '.join(process.cmdline()[1:])[:30]}`: {held}"
