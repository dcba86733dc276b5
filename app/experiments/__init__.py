"""The paper's three experiments, on any corpus."""
