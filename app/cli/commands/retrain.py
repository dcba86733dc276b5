"""`tensaku retrain`."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from app.cli.flags import Subparsers
from app.cli.managing import add_action, from_flags

if TYPE_CHECKING:
    from app.store.store import Store

_REFUSED_BY_GATE = 3


def register(subparsers: Subparsers) -> None:
    summary = "learn from the stored corpora, and go live if the result is no worse"
    parser = add_action(subparsers, "retrain", _retrain, summary)
    parser.epilog = f"Exits with {_REFUSED_BY_GATE} if the new model does not pass the gate."
    parser.add_argument("--corpora", nargs="+", metavar="ID", help="(default: all)")
    parser.add_argument(
        "--exactly",
        action="store_true",
        help="learn from those corpora alone, and forget the others",
    )
    parser.add_argument("--name", help="to know the new model by")
    parser.add_argument("--mode", choices=("adapt", "scratch"), help="(default: adapt)")
    parser.add_argument("--l1", help="make a model for this first language")
    parser.add_argument("--tokenisation", choices=("characters", "words"))
    parser.add_argument("--lm-order", type=int, help="2 to 6")
    parser.add_argument("--metric", choices=("f0.5", "bleu"), help="to tune for, from scratch")
    parser.add_argument(
        "--no-activate", dest="activate", action="store_false", help="only build and score it"
    )


def _retrain(store: "Store", arguments: Namespace) -> int:
    from app.cli.following import follow
    from app.jobs import queue
    from app.jobs.requests import RetrainRequest

    gate = follow(store, queue.add_retrain(store, from_flags(RetrainRequest, arguments)))["gate"]
    if gate and not gate["passed"]:
        print(f"tensaku: not activated: {'; '.join(gate['reasons'])}", file=sys.stderr)
        return _REFUSED_BY_GATE
    return 0
