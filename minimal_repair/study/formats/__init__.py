"""Each saved version of a study."""
