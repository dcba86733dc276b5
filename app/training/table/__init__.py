"""Phrase tables from sentence pairs."""
