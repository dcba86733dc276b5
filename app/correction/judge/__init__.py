"""Finds candidate edits, and gives each the probability that it is right."""
