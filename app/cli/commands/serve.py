"""`tensaku serve`."""

import argparse

from app.cli.flags import Subparsers
from app.errors import InputError

_HIGHEST_PORT = 65535


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "serve",
        help="run the HTTP service",
        description="Run the HTTP service. TENSAKU_* environment variables hold its settings.",
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: %(default)s)"
    )
    parser.add_argument(
        "--port", type=int, default=8000, help="0 takes any free one (default: %(default)s)"
    )
    parser.add_argument(
        "--workers", type=int, default=1, help="server processes, one a core (default: %(default)s)"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if not 0 <= arguments.port <= _HIGHEST_PORT:
        raise InputError(f"--port must be from 0 to {_HIGHEST_PORT}")
    if arguments.workers < 1:
        raise InputError("--workers must be at least 1")

    from app.api.server import serve
    from app.settings import load_settings

    serve(load_settings(), arguments.host, arguments.port, arguments.workers)
