"""Three published Eigenfaces and Fisherfaces experiments. Each module prints its tables."""
