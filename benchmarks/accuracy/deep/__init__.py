"""The deep system on clean, masked and partial faces, and its speed."""
