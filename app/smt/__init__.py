"""Phrase-based translation in Moses' formats and with Moses' scores."""
