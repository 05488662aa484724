"""Data sets, injected holes, the experiment runner and the tables of results."""
