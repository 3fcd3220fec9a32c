"""The systems' compiled loops. Vector code is written as in `bitface.matching.kernels`."""
