"""The log of answers: in memory by position, and in an SQLite file by label."""
