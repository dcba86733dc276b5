"""A small neural network that reads a whole sentence and marks where it looks wrong."""
