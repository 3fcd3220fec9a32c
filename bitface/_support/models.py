"""Finds the pretrained models: in the folder BITFACE_MODELS, then on huggingface.co."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from bitface._support.paths import user_path
from bitface.errors import InputError, refusing

FOLDER_VARIABLE = "BITFACE_MODELS"


class Model(NamedTuple):
    """One file of the OpenCV Zoo, pinned by its hash so that templates never drift."""

    repository: str
    file_name: str
    sha256: str


MODELS = {
    "yunet": Model(
        "opencv/face_detection_yunet",
        "face_detection_yunet_2023mar_int8bq.onnx",
        "49f000ec501fef24739071fc7e68267d32209045b6822c0c72dce1da25726f10",
    ),
    "sface": Model(
        "opencv/face_recognition_sface",
        "face_recognition_sface_2021dec_int8bq.onnx",
        "fb143eea07838aa532d1c95df5f69899974ea0140e1fba05e94204be13ed74ee",
    ),
}


def model_path(name: str) -> Path:
    """The checked file of "yunet" or "sface", downloaded unless a folder or the cache has it."""
    model = MODELS[name]
    path = in_models_folder(model.file_name)
    if path is None:
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # The hub reads this as it loads.
        from huggingface_hub import try_to_load_from_cache

        # The hash pins the file, so a cached copy needs no request to see whether it is current.
        cached = try_to_load_from_cache(model.repository, model.file_name)
        if isinstance(cached, str) and file_sha256(Path(cached)) == model.sha256:
            return Path(cached)
        path = _download(model)
    if file_sha256(path) != model.sha256:
        raise InputError(
            f"{path} is damaged or is another model: its SHA-256 should be {model.sha256}. "
            + _advice(model)
        )
    return path


def read_model(path: Path) -> bytes:
    """The bytes of a model file. OpenCV is given these, since it fails on some paths."""
    advice = (
        f"Put it there, or in the folder that the environment variable {FOLDER_VARIABLE} names."
    )
    with refusing(OSError, f"Cannot read the model {path}", advice):
        return path.read_bytes()


def file_sha256(path: Path) -> str:
    """The hash of a model file, in hexadecimal."""
    return hashlib.sha256(read_model(path)).hexdigest()


def in_models_folder(file_name: str) -> Path | None:
    """The file of this name in the folder BITFACE_MODELS, if it is there."""
    folder = os.environ.get(FOLDER_VARIABLE)
    if folder and (path := user_path(folder) / file_name).is_file():
        return path
    return None


def _download(model: Model) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        # Forced: the cache's files are links, and a new link could lead to the same damaged bytes.
        return Path(hf_hub_download(model.repository, model.file_name, force_download=True))
    except Exception as error:  # The hub's errors share no base class across its releases.
        cause = error.__cause__ or error  # The hub wraps it in "Force download failed".
        reason = " ".join(str(cause).split()) or type(cause).__name__
        raise InputError(
            f"Could not download {model.file_name} ({reason}). {_advice(model)}"
        ) from error


def _advice(model: Model) -> str:
    get = f"Get {model.file_name} from https://huggingface.co/{model.repository}, put it"
    if folder := os.environ.get(FOLDER_VARIABLE):
        return f"{get} in {folder}, the folder that {FOLDER_VARIABLE} names."
    return f"{get} in a folder, and set the environment variable {FOLDER_VARIABLE} to that folder."
