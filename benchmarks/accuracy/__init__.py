"""Accuracy studies: `python -m benchmarks.accuracy.NAME`. Most need BITFACE_DATA."""
