"""Decides whether two templates show one person. Nothing here knows how a gallery stores them.

A `calibration` gives the threshold for a false match rate. `thresholds` makes it stricter for
people who look alike and for poor pictures, and `pooling` adjusts it for a person with several
templates. `defaults` has the rule for a system that nobody has calibrated. `comparison` verifies
two photographs, and `answers` has the results that users get.
"""
