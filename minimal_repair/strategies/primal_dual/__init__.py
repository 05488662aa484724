"""Algorithm 2: repair scores, a model and a multiplier, moved against an adversary."""
