"""Building and adapting models."""
