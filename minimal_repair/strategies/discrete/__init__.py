"""ST1 and ST2: choose a model on sampled edge repairs, then score rows on the worst of them."""
