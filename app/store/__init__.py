"""What the service keeps: corpora, jobs, keys, feedback and models."""
