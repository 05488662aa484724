"""The search of edge repairs for support vectors (Algorithm 1), and what is built on it."""
