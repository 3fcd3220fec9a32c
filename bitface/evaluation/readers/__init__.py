"""Reads the text files that users bring: scores, labels and pair lists."""
