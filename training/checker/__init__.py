"""Rebuilds the checker's general-language counts, and trains its scorers on synthetic errors."""
