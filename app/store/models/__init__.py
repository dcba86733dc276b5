"""The model registry: stored models, their gate, and their way in and out."""
