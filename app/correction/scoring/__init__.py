"""The judge: it gives a candidate the probability that a teacher would make it."""
