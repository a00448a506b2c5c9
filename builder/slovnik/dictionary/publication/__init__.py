"""The publication filter and its helper modules."""
