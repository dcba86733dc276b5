"""Finds the prose in a text as people write and paste it, with a map back to that text."""
