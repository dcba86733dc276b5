"""The `tensaku` command."""
