"""`tensaku worker`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from app.cli.main import Subparsers
from app.cli.managing import add_action
from app.errors import InputError

if TYPE_CHECKING:
    from app.store.store import Store


def register(subparsers: Subparsers) -> None:
    summary = "run queued jobs; needed only when TENSAKU_BROKER_URL is set"
    parser = add_action(subparsers, "worker", _work, summary)
    parser.add_argument("--concurrency", type=int, help="jobs at a time (default: 2)")


def _work(store: "Store", arguments: Namespace) -> int:
    import logging.config

    from app.logs import log_config
    from workers.worker import DEFAULT_CONCURRENCY, Worker

    concurrency = DEFAULT_CONCURRENCY if arguments.concurrency is None else arguments.concurrency
    if concurrency < 1:
        raise InputError("--concurrency must be at least 1")
    logging.config.dictConfig(log_config(store.settings.log_level))
    return Worker(store, concurrency).run()
