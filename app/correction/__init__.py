"""From a caller's text to edits: propose, filter, score, select, explain."""
