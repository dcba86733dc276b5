"""Background jobs. Their state is in the database; the broker only says when to look."""
