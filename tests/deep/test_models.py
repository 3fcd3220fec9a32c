import hashlib
import os

import huggingface_hub
import pytest

from bitface._support import models
from bitface.errors import InputError

WEIGHTS = b"weights"


class Hub:
    """Stands in for huggingface.co and its cache: no test here opens a connection."""

    def __init__(self, folder):
        self.file = folder / "downloaded.onnx"
        self.content = WEIGHTS
        self.requests = []

    def download(self, repository, file_name, force_download=False):
        if self.file.exists() and not force_download:
            return str(self.file)
        self.requests.append((repository, file_name))
        if self.content is None:
            raise ValueError("Force download failed.") from ConnectionError("no route")
        self.file.write_bytes(self.content)
        return str(self.file)

    def cached(self, repository, file_name):
        return str(self.file) if self.file.exists() else None


@pytest.fixture
def hub(monkeypatch, tmp_path):
    hub = Hub(tmp_path)
    model = models.Model("zoo/tiny", "tiny.onnx", hashlib.sha256(WEIGHTS).hexdigest())
    monkeypatch.setitem(models.MODELS, "tiny", model)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", hub.download)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", hub.cached)
    monkeypatch.setenv("BITFACE_MODELS", str(tmp_path))
    return hub


def test_the_folder_comes_first(hub, tmp_path):
    (tmp_path / "tiny.onnx").write_bytes(WEIGHTS)
    assert models.model_path("tiny") == tmp_path / "tiny.onnx"
    assert hub.requests == []


def test_a_missing_model_is_downloaded_once(hub):
    assert models.model_path("tiny") == models.model_path("tiny") == hub.file
    assert hub.requests == [("zoo/tiny", "tiny.onnx")]


def test_a_damaged_cached_model_is_downloaded_again_once(hub):
    hub.file.write_bytes(WEIGHTS[:3])
    assert models.model_path("tiny").read_bytes() == WEIGHTS
    models.model_path("tiny")
    assert len(hub.requests) == 1


def test_a_wrong_file_in_the_folder_is_refused(hub, tmp_path):
    (tmp_path / "tiny.onnx").write_bytes(b"version https://git-lfs")
    with pytest.raises(InputError, match=r"tiny\.onnx is damaged"):
        models.model_path("tiny")


def test_a_wrong_download_is_refused(hub):
    hub.content = b"other weights"
    with pytest.raises(InputError, match="SHA-256"):
        models.model_path("tiny")
    assert len(hub.requests) == 1


def test_a_failed_download_says_what_to_put_where(hub, tmp_path, monkeypatch):
    hub.content = None
    with pytest.raises(InputError, match=r"tiny\.onnx from https://huggingface\.co/zoo/tiny") as e:
        models.model_path("tiny")
    assert str(tmp_path) in str(e.value) and "(no route)" in str(e.value)
    monkeypatch.delenv("BITFACE_MODELS")
    with pytest.raises(InputError, match="set the environment variable BITFACE_MODELS"):
        models.model_path("tiny")


@pytest.mark.parametrize("name", ["yunet", "sface"])
def test_the_real_files_pass_the_check(name, models_folder, hub, monkeypatch):
    monkeypatch.setenv("BITFACE_MODELS", str(models_folder))
    assert models.model_path(name).parent == models_folder


def test_the_hub_sends_no_telemetry(hub, monkeypatch):
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "")
    monkeypatch.delenv("HF_HUB_DISABLE_TELEMETRY")
    models.model_path("tiny")
    assert os.environ["HF_HUB_DISABLE_TELEMETRY"] == "1"
