"""Synthetic learner errors over native text."""

from app.training.synthetic.generator import ErrorGenerator, Sample
from app.training.synthetic.replay import Patterns, mine_patterns

__all__ = ["ErrorGenerator", "Patterns", "Sample", "mine_patterns"]
