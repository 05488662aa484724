"""What can be known before any row is repaired."""
