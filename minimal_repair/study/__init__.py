"""The only owner of answers, oracle calls, budget and saved state."""
