"""Searches every photograph of a set."""

from collections.abc import Callable

from bitface.faces.collection import Faces
from bitface.faces.detection.boxes import Detection
from bitface.faces.detection.finding import Detector, faces_in
from bitface.faces.lazy import map_rows
from bitface.faces.pixels import Pixels
from bitface.progress import progress


def survey(
    photographs: Faces,
    detector: Detector,
    visit: Callable[[int, Pixels, list[Detection]], None],
    most: int | None = None,
) -> list[list[Detection]]:
    """The faces in each photograph. `visit(row, image, faces)` runs while the image is decoded."""
    with progress("Finding faces", len(photographs)) as advance:

        def search(row: int) -> list[Detection]:
            image = photographs.images[row]
            faces = faces_in(image, detector, most)
            visit(row, image, faces)
            advance(1)
            return faces

        return map_rows(search, range(len(photographs)))
