"""Derive the table of Russian stresses: `python -m training.stress --help`."""
