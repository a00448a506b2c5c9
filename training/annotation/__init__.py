"""Training of the tagger and the parser."""
