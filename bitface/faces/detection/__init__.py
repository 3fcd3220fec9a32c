"""Finds faces in photographs, and crops them into one frame."""

from bitface.faces.detection.boxes import Detection
from bitface.faces.detection.finding import Detector, detect_faces, make_detector
from bitface.faces.detection.yunet import YuNet

__all__ = ["Detection", "Detector", "YuNet", "detect_faces", "make_detector"]
