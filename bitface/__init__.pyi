from .decisions.comparison import verify
from .errors import InputError, NoFaceError
from .evaluation import (
    Report,
    Result,
    evaluate,
    evaluate_pairs,
    evaluate_scores,
    evaluate_splits,
    evaluate_templates,
)
from .faces import Faces, load_faces, sample_faces
from .faces.detection import Detection, Haar, SlidingWindow, YuNet, detect_faces
from .faces.occlusion import OcclusionDetector
from .gallery import DamagedGalleryError, Gallery
from .grouping import Groups, group_faces
from .matching import Shifted, fractional_hamming, hamming, nearest, shifted, within
from .systems import (
    LGBP,
    Binariser,
    DeepSystem,
    Eigenfaces,
    Fisherfaces,
    SystemA,
    SystemB,
    load_system,
)
from .templates import Templates, pack

__version__: str

__all__ = [
    "LGBP",
    "Binariser",
    "DamagedGalleryError",
    "DeepSystem",
    "Detection",
    "Eigenfaces",
    "Faces",
    "Fisherfaces",
    "Gallery",
    "Groups",
    "Haar",
    "InputError",
    "NoFaceError",
    "OcclusionDetector",
    "Report",
    "Result",
    "Shifted",
    "SlidingWindow",
    "SystemA",
    "SystemB",
    "Templates",
    "YuNet",
    "detect_faces",
    "evaluate",
    "evaluate_pairs",
    "evaluate_scores",
    "evaluate_splits",
    "evaluate_templates",
    "fractional_hamming",
    "group_faces",
    "hamming",
    "load_faces",
    "load_system",
    "nearest",
    "pack",
    "sample_faces",
    "shifted",
    "verify",
    "within",
]
