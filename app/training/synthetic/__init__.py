"""Synthetic learner errors over native text."""

from app.training.synthetic.generator import ErrorGenerator, Sample
from app.training.synthetic.replay import Replay, mine_edits

__all__ = ["ErrorGenerator", "Replay", "Sample", "mine_edits"]
