"""Finds faces in photographs, and crops them into one frame."""

from bitface.faces.detection.alignment import align
from bitface.faces.detection.boxes import Detection, draw_faces
from bitface.faces.detection.finding import Detector, detect_faces, make_detector
from bitface.faces.detection.haar import Haar
from bitface.faces.detection.sliding import SlidingWindow
from bitface.faces.detection.yunet import YuNet

__all__ = [
    "Detection",
    "Detector",
    "Haar",
    "SlidingWindow",
    "YuNet",
    "align",
    "detect_faces",
    "draw_faces",
    "make_detector",
]
