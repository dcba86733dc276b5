"""The README and the docs, and running the examples in them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import PATIENCE

ROOT = Path(__file__).parents[2]
INTERPRETERS = {
    "sh": ["sh", "-c"],
    "python": [sys.executable, "-c"],
    "js": ["node", "--input-type=module", "-e"],
}


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"^```(\w*)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def run(server, language, code):
    interpreter = INTERPRETERS[language]
    if not shutil.which(interpreter[0]):
        pytest.skip(f"{interpreter[0]} is not installed")
    return subprocess.check_output(
        [*interpreter, code.replace("http://127.0.0.1:8000", server.url)],
        env=os.environ | {"no_proxy": "127.0.0.1", "TENSAKU_ADMIN_KEY": server.admin_key},
        encoding="utf-8",
        timeout=PATIENCE,
    )
