"""Estimates of a full repair's model, from a random sample of repaired rows."""
