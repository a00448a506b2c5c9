"""Trains the scorer of example sentences."""
