"""Celery on Redis, and the one message there is: a job has been queued, so look now."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from celery import Celery

from app.broker_url import Broker
from app.store.errors import UnavailableError

if TYPE_CHECKING:
    from kombu import Connection

logger = logging.getLogger(__name__)

_RUN_JOB = "tensaku.run_job"
_TIMEOUT_SECONDS = 2


def announce(broker: Broker, job_id: str) -> None:
    """Tells a worker of a committed job, and does not wait: workers also look by themselves."""
    threading.Thread(target=_send, args=(broker, job_id), name="announce", daemon=True).start()


def listen(broker: Broker, wake: Callable[[], None]) -> None:
    """Calls `wake` for each message, from a thread that no stop has to wait for."""
    app = _celery_app(broker)
    app.set_default()  # Celery looks a message's task up there.

    @app.task(name=_RUN_JOB, shared=False)
    def hear(job_id: str) -> None:
        logger.info("The broker announces job %s", job_id)
        wake()

    # It logs each failure to connect, and at this level the success that ends them.
    logging.getLogger("celery.worker.consumer.connection").setLevel(logger.getEffectiveLevel())
    # Unlike `app.Worker`, this leaves signals and logging to us.
    consumer = app.WorkController(
        pool="solo", without_gossip=True, without_mingle=True, without_heartbeat=True
    )
    threading.Thread(target=consumer.start, name="listen", daemon=True).start()


def ping(broker: Broker) -> None:
    with _connected(broker) as (_, connection):
        connection.connect()


def _send(broker: Broker, job_id: str) -> None:
    try:
        with _connected(broker) as (app, connection):
            app.send_task(
                _RUN_JOB, [job_id], connection=connection, retry=False, ignore_result=True
            )
    except UnavailableError as error:
        logger.warning("Job %s waits for a worker's next look, as %s", job_id, error)


@contextmanager
def _connected(broker: Broker) -> Iterator[tuple[Celery, "Connection"]]:
    try:
        with (
            _celery_app(broker) as app,
            app.connection_for_write(transport_options={"max_retries": 0}) as connection,
        ):
            yield app, connection
    except Exception as error:  # kombu wraps only some of redis-py's errors.
        raise UnavailableError(f"the broker cannot be reached: {error}") from error


def _celery_app(broker: Broker) -> Celery:
    app = Celery("tensaku", set_as_current=False)
    app.conf.update(
        broker_read_url=broker.url,
        broker_write_url=broker.url,
        broker_use_ssl=broker.tls,
        broker_transport_options={
            "socket_connect_timeout": _TIMEOUT_SECONDS,
            "socket_timeout": _TIMEOUT_SECONDS,
            # Only this notices a Redis that falls silent while the worker waits for a message.
            "health_check_interval": _TIMEOUT_SECONDS,
        },
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,
        task_default_queue="tensaku",
        task_ignore_result=True,
        worker_enable_remote_control=False,
    )
    return app
