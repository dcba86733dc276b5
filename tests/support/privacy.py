"""What the machine's other users can get at."""

_HOLDS_NO_TEXT = {"start.lock", "unscrubbed", "reserve", "broker"}


def exposed(folder):
    """The names of what they can read in it. A private folder hides all that it holds."""
    return {path.name for path in folder.iterdir() if path.stat().st_mode & 0o077} - _HOLDS_NO_TEXT
