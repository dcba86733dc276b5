"""Synthetic learner errors over native text."""
