"""Small helpers that know nothing of faces: checks, paths, labels, text and saved files."""
