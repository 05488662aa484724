"""Which rows of an incomplete training table to repair, in what order, and when to stop."""

__version__ = "0.1.0"
