"""Ranges of predictions and coefficients that no repair can leave."""
