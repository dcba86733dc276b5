"""One reader a format: each yields what the file holds, and the rows that it cannot read."""
