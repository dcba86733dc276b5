"""`tensaku worker`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers, whole_number
from app.cli.managing import add_action

if TYPE_CHECKING:
    from app.store.store import Store


def register(subparsers: Subparsers) -> None:
    summary = "run queued jobs; needed only when TENSAKU_BROKER_URL is set"
    parser = add_action(subparsers, "worker", _work, summary)
    parser.add_argument(
        "--concurrency", type=whole_number(1, 64), help="jobs at a time (default: 2)"
    )
    parser.add_argument(
        "--check", action="store_true", help="only check that the database and the broker answer"
    )


def _work(store: "Store", arguments: Namespace) -> None:
    import logging.config

    from app.logs import log_config
    from workers.worker import DEFAULT_CONCURRENCY, Worker

    if arguments.check:
        if broker := store.settings.broker:
            from app.jobs.broker import ping

            ping(broker)
        return
    logging.config.dictConfig(log_config(store.settings.log_level))
    Worker(store, arguments.concurrency or DEFAULT_CONCURRENCY).run()
