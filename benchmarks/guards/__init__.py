"""What must not get slower. `pytest benchmarks` runs these."""
