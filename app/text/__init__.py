"""Text as characters: folding, sentence splitting, changes and alignment."""
