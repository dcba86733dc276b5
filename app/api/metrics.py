"""Prometheus metrics. No label takes a value that a caller can choose freely."""

import os
from collections import Counter as Tally
from collections.abc import Iterator, Mapping, Sequence

from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, generate_latest
from prometheus_client.metrics_core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from app.correction.edits import Correction

_OWN = CollectorRegistry()
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)

REQUESTS = Counter(
    "tensaku_requests", "Requests answered.", ["method", "route", "status"], registry=_OWN
)
REQUEST_SECONDS = Histogram(
    "tensaku_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS, registry=_OWN
)
QUEUE_SECONDS = Histogram(
    "tensaku_queue_seconds", "Time waited for a turn.", ["lane"], buckets=_SECONDS, registry=_OWN
)
_TEXTS = Counter("tensaku_texts", "Texts checked.", registry=_OWN)
_CHARACTERS = Counter("tensaku_characters", "Characters checked.", registry=_OWN)
_EDITS = Counter("tensaku_edits", "Edits suggested.", ["type"], registry=_OWN)
FEEDBACK = Counter("tensaku_feedback", "Feedback received.", ["kind"], registry=_OWN)


def count(corrections: Sequence[Correction]) -> None:
    _TEXTS.inc(len(corrections))
    _CHARACTERS.inc(sum(len(correction.text) for correction in corrections))
    types = Tally(edit.type for correction in corrections for edit in correction.edits)
    for edit_type, edits in types.items():
        _EDITS.labels(edit_type).inc(edits)


def exposition(model_names: Mapping[str | None, str]) -> bytes:
    """The sums over all processes of this server, and the models that are serving."""
    counts: Collector = _OWN
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        counts = MultiProcessCollector(None)  # type: ignore[no-untyped-call]
    return generate_latest(counts) + generate_latest(_ServingModels(model_names))


class _ServingModels(Collector):
    def __init__(self, names: Mapping[str | None, str]) -> None:
        self._names = names

    def collect(self) -> Iterator[Metric]:
        family = GaugeMetricFamily("tensaku_model_info", "Serving models.", labels=["model", "l1"])
        for l1, name in self._names.items():
            family.add_metric([name, l1 or ""], 1)
        yield family
