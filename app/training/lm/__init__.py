"""Modified Kneser-Ney language models, as `lmplz` estimates them."""
