"""Finds faces in photographs, and crops them into one frame."""

from bitface.faces.detection.alignment import align as align
from bitface.faces.detection.boxes import Detection as Detection
from bitface.faces.detection.boxes import draw_faces as draw_faces
from bitface.faces.detection.finding import Detector as Detector
from bitface.faces.detection.finding import detect_faces as detect_faces
from bitface.faces.detection.finding import make_detector as make_detector
from bitface.faces.detection.haar import Haar as Haar
from bitface.faces.detection.sliding import SlidingWindow as SlidingWindow
from bitface.faces.detection.yunet import YuNet as YuNet
