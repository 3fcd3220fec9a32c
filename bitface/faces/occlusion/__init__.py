"""Finds the hidden parts of faces, and hides parts to train and test on."""

from bitface.faces.occlusion.detector import OcclusionDetector, find_occlusions
from bitface.faces.occlusion.occluders import occlude

__all__ = ["OcclusionDetector", "find_occlusions", "occlude"]
