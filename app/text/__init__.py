"""Text as characters: scripts, folding, sentence splitting and changes."""
