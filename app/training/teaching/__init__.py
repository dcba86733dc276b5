"""Finds the lessons and vetoes of `lessons.json` in an operator's data."""
