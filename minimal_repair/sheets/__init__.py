"""The expert's sheet."""
