"""The networks give OpenCV's own answers on either runtime, and the runtime keeps to itself."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from bitface import sample_faces
from bitface._runtime import inference
from bitface._runtime.inference import Graph
from bitface._support.models import model_path
from bitface.faces.detection import yunet_search
from bitface.faces.pixels import to_colour
from bitface.systems.deep.network import sface
from tests.deep import tiny_network

needs_onnx_runtime = pytest.mark.skipif(not inference.onnxruntime, reason="It has no wheel here.")
RUN_ONCE = """
import os, sys, time, numpy
from bitface._runtime.inference import Graph
graph, blob = Graph(open(sys.argv[1], "rb").read()), numpy.ones((1, 3, 112, 112), "f")
expected = graph.run(blob)[0]
"""


@pytest.fixture(params=[pytest.param("onnxruntime", marks=needs_onnx_runtime), "opencv"])
def runtime(request, monkeypatch):
    if request.param == "opencv":
        monkeypatch.setattr(inference, "onnxruntime", None)


def run_script(script, model, **variables):
    environment = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    command = [sys.executable, "-c", RUN_ONCE + script, model]
    return subprocess.check_output(command, env=environment | variables, text=True, timeout=120)


def test_sface_gives_what_opencv_gives_alone_and_on_threads(models_folder, runtime, faces):
    crop = (faces.images[0] * [1, 0.8, 0.6]).astype(np.uint8)
    net = cv2.dnn.readNetFromONNX(str(model_path("sface")))
    net.setInput(cv2.dnn.blobFromImage(crop), "data")
    alone = sface().embed(crop[None])
    np.testing.assert_allclose(alone, net.forward(), atol=1e-4)
    assert (sface().embed(np.array([crop] * 3)) == alone).all()


@pytest.mark.parametrize("size", [(92, 112), (300, 161)])
def test_yunet_gives_what_opencv_gives(models_folder, runtime, size):
    image = (to_colour(cv2.resize(sample_faces().images[0], size)) * [1, 0.8, 0.6]).astype(np.uint8)
    detector = cv2.FaceDetectorYN.create(str(model_path("yunet")), "", size, 0.2, 1.0)
    expected = detector.detect(cv2.cvtColor(image, cv2.COLOR_RGB2BGR))[1]
    rows = yunet_search.run(image, 0.2)
    np.testing.assert_allclose(rows[np.argsort(-rows[:, 14])], expected, atol=0.01)


def test_threads_share_a_graph(runtime, model):
    graph = Graph(model.read_bytes())
    blobs = np.random.default_rng(0).random((40, 1, 3, 112, 112), np.float32)
    with ThreadPoolExecutor(8) as threads:
        outputs = [one[0].ravel() for one in threads.map(graph.run, blobs)]
    expected = [tiny_network.reference(blob[0]) for blob in blobs]
    np.testing.assert_allclose(outputs, expected, atol=1e-3)


def test_the_input_is_read_from_the_file(model):
    graph = Graph(model.read_bytes())
    assert (graph.input_name, graph.input_shape) == ("pixels", [1, 3, 112, 112])


@pytest.mark.parametrize("spoil", [lambda _: b"", lambda c: c[:-30], lambda _: b"\xff" * 10_000])
def test_a_damaged_file_is_refused(model, spoil):
    with pytest.raises(ValueError, match="not an ONNX file"):
        Graph(spoil(model.read_bytes()))


@needs_onnx_runtime
def test_the_runtime_sends_no_telemetry(model, tmp_path):
    """Left to itself, it stores a device id and its events under the home folder."""
    home = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(tmp_path))
    assert run_script("print(os.environ['ORT_DISABLE_TELEMETRY'])", model, **home) == "1\n"
    assert list(tmp_path.iterdir()) == []


@needs_onnx_runtime
@pytest.mark.skipif(not hasattr(os, "fork"), reason="There is no fork here.")
def test_no_thread_spins_and_a_forked_child_runs_and_exits(model):
    script = """
start = time.process_time()
time.sleep(0.2)
print(time.process_time() - start < 0.02, flush=True)
if not os.fork():
    sys.exit(int((graph.run(blob)[0] != expected).any()))
print(os.wait()[1])
"""
    assert run_script(script, model, OPENBLAS_NUM_THREADS="1") == "True\n0\n"


@needs_onnx_runtime
def test_the_limit_on_threads_holds(model):
    script = "import cv2; print(cv2.getNumThreads(), [threads for _, threads in graph._sessions])"
    assert run_script(script, model, BITFACE_THREADS="1") == "1 [1]\n"
