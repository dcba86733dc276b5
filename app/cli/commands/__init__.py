"""One module for each subcommand, each with a `register(subparsers)` function."""
