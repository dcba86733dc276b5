"""The worker, which runs the jobs that the store queues."""
