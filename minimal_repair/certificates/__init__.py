"""Witnesses, bounds and estimates for a model on a table."""
