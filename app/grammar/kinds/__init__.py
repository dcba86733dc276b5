"""One module for each kind of error, or a package where a kind has outgrown a file."""
