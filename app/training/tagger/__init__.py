"""The tagger in PyTorch, which only its training needs."""
