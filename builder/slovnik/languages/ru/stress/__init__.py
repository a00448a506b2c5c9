"""Russian word stress: the standard stress of words and texts, and its comparison with written stress marks."""
