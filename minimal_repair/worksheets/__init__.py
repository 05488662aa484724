"""The spreadsheet that an expert fills in: writing it, and reading it back."""
