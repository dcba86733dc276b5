"""Building the judge and what it consults."""
