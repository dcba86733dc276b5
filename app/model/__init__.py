"""A model as a folder: its format, and its ways in and out."""
