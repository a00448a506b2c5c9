"""The development corpora and the fitting code that all learned scorers share."""
