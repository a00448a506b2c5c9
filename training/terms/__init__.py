"""Trains the shipped term ranker. builder/slovnik/languages/ru/models/TERMS.md describes the data."""
