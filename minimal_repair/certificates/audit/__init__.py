"""An estimate of the gap on the true table, from a random sample of repaired rows."""
