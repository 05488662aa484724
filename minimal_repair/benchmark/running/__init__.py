"""Run many measurements, each cached and under limits, here or on a cluster."""
