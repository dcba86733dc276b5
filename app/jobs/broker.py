"""Celery's configuration, and the one message there is: a job's id."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from celery import Celery
from kombu import Connection, Queue

from app.settings import Settings
from app.store.errors import UnavailableError

logger = logging.getLogger(__name__)

RUN_JOB = "tensaku.run_job"

_QUEUE = "tensaku"
_TIMEOUT_SECONDS = 2


def celery_app(settings: Settings) -> Celery:
    app = Celery("tensaku", set_as_current=False)
    app.conf.update(
        task_default_queue=_QUEUE,
        # Declaring a queue writes a file that the filesystem transport cannot share safely.
        task_queues=[Queue(_QUEUE, no_declare=True)],
        task_ignore_result=True,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
    )
    if settings.broker_url:
        url = settings.broker_url
        options: dict[str, object] = {"socket_connect_timeout": _TIMEOUT_SECONDS}
    else:
        url = "filesystem://"
        folder = settings.home / "queue"
        folder.mkdir(exist_ok=True)
        options = dict.fromkeys(("data_folder_in", "data_folder_out", "control_folder"), folder)
        options["polling_interval"] = 0.2
    app.conf.update(broker_read_url=url, broker_write_url=url, broker_transport_options=options)
    return app


def announce(settings: Settings, job_id: str) -> None:
    """Tells the workers of a committed job. If that fails, their next sweep finds it."""
    try:
        with _connected(settings) as (app, connection):
            app.send_task(RUN_JOB, [job_id], connection=connection, retry=False, ignore_result=True)
    except UnavailableError as error:
        logger.warning("Job %s waits, as %s", job_id, error)


def ping(settings: Settings) -> None:
    with _connected(settings) as (_, connection):
        connection.connect()


@contextmanager
def _connected(settings: Settings) -> Iterator[tuple[Celery, Connection]]:
    impatient = {"max_retries": 0, "socket_timeout": _TIMEOUT_SECONDS}
    try:
        with (
            celery_app(settings) as app,
            app.connection_for_write(transport_options=impatient) as connection,
        ):
            yield app, connection
    except Exception as error:  # Each transport has errors of its own.
        raise UnavailableError(f"the broker cannot be reached: {error}") from error
