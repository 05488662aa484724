"""A table with holes: reading, encoding, scaling, and the interval of each cell."""
