"""System_B: the best binary code that needs no downloaded model."""
