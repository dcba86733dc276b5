"""Waiting for other processes, with a patience that only a real hang uses up."""

import time

import pytest

PATIENCE_SECONDS = 240


def wait_until(condition, what):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"gave up waiting for {what}")
        time.sleep(0.05)
    return value
