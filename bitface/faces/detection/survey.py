"""Searches every photograph of a set."""

from collections.abc import Callable

from bitface.faces.collection import Faces
from bitface.faces.detection.boxes import Detection
from bitface.faces.detection.finding import Detector, faces_in
from bitface.faces.lazy import map_rows
from bitface.faces.levels import UnreadableImageError
from bitface.faces.pixels import Pixels
from bitface.progress import progress


def survey(
    photographs: Faces,
    detector: Detector,
    visit: Callable[[int, Pixels, list[Detection]], None],
    most: int | None = None,
) -> tuple[list[list[Detection]], dict[str, str]]:
    """The faces in each photograph, and the cause for each name that could not be read.

    `visit(row, image, faces)` runs while the image is decoded.
    """
    causes: dict[int, str] = {}
    with progress("Finding faces", len(photographs)) as advance:

        def search(row: int) -> list[Detection]:
            faces = []
            try:
                image = photographs.images[row]
            except UnreadableImageError as error:
                causes[row] = str(error)
            else:
                faces = faces_in(image, detector, most)
                visit(row, image, faces)
            advance(1)
            return faces

        found = map_rows(search, range(len(photographs)))
    return found, {photographs.names[row]: causes[row] for row in sorted(causes)}


def decodable(images: Faces) -> Faces:
    """The images that can be read. The others are the failures."""

    def cause(row: int) -> str | None:
        try:
            images.images[row]
        except UnreadableImageError as error:
            return str(error)
        return None

    causes = map_rows(cause, range(len(images)))
    whole = images[[not one for one in causes]]
    whole.unreadable = {name: one for name, one in zip(images.names, causes, strict=True) if one}
    whole.failures = list(whole.unreadable)
    return whole
