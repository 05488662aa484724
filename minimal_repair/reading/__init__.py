"""Reading a table from a file, as people save them."""
