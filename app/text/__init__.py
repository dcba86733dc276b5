"""Folding, sentence splitting and tokenising."""
