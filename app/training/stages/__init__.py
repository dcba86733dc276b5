"""The stages of a build. Each takes the `Build`, and adds to its folder or its data."""
