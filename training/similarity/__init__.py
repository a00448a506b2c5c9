"""Builds the general-language priors and fits the scorers of similar words."""
