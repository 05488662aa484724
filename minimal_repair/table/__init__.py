"""Cells and their state, the target among them."""
