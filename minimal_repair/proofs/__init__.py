"""Bounds that hold however the holes are filled, and the methods that reach them."""
