"""Child processes that get their parent's settings and never outlive it."""

import json
import logging.config
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import TypeAlias

from app.logs import log_config
from app.settings import Settings

Child: TypeAlias = "subprocess.Popen[bytes]"


def spawn(module: str, settings: Settings, *arguments: str) -> Child:
    # Its own session keeps a terminal's Ctrl-C for the parent, which stops it in good order.
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        stdin=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
    )
    assert child.stdin
    with suppress(BrokenPipeError):
        child.stdin.write(settings.model_dump_json(exclude={"admin_key"}).encode() + b"\n")
    return child


def kill(child: Child) -> None:
    if child.poll() is None:
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()
    assert child.stdin
    child.stdin.close()


def join_parent() -> Settings:
    """The child's first call."""
    settings = Settings(**json.loads(sys.stdin.buffer.readline()))
    threading.Thread(target=_die_with_parent, daemon=True).start()
    logging.config.dictConfig(log_config(settings.log_level))
    return settings


def _die_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.killpg(0, signal.SIGKILL)
