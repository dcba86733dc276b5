"""From a caller's text to judged, explained edits."""
