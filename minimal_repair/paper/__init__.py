"""The algorithms as the paper prints them, and its baselines."""
