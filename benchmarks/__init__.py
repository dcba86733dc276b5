"""Speed and size, measured beside real Moses. See docs/speed.md."""
