"""The file of answers and studies."""
