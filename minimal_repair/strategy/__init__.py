"""What a way of choosing cells is given, and what it returns."""
