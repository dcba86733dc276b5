"""The encoder in PyTorch, which only its training needs."""
