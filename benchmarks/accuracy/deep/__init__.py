"""The deep system on clean, masked and partial faces."""
