"""Trains the scorer of set phrases."""
