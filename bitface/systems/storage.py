"""The names in a saved system's file. docs/reference/formats.md describes that file."""

KIND, VERSION = "system", 1
# The systems that a file can name, with their classes.
BUILT_IN = {
    "A": "SystemA",
    "B": "SystemB",
    "eigenface": "Eigenfaces",
    "fisherface": "Fisherfaces",
    "deep": "DeepSystem",
    "lgbp": "LGBP",
}
