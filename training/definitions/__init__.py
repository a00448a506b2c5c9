"""Training of the definition scorers."""
