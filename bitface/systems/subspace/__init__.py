"""Eigenfaces and Fisherfaces: a face's code is its place in a learned subspace."""
