"""What Eigenfaces and Fisherfaces share: a face's code is its place in a learned subspace."""
