"""Tensaku corrects the Japanese of second-language learners."""
