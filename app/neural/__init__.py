"""Neural networks, for inference only: nothing here needs PyTorch."""
