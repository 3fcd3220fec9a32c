"""The files that the manual's examples name, made from the bundled sample."""

import cv2
import numpy as np

import bitface
from tests.faces.makers import encoded, scene, write_folder, write_rar4, write_zip

# Ten people are the fewest that calibrate a gallery.
PEOPLE = ["alice", "bob", "dan", "eve", "fay", "gus", "hal", "ivy", "jon", "kim"]
AT_THE_DOOR = "alice"


def write_example_files(folder):
    sample = bitface.sample_faces()
    images = np.reshape(sample.images, (-1, 6, *sample.images[0].shape))
    known, stranger = images[: len(PEOPLE)], images[-1, 0]

    def cropped(name, *shots):
        return {
            name.format(person=person, shot=shot): encoded(own[shot - 1], "PPM")
            for person, own in enumerate(known, 1)
            for shot in shots
        }

    gallery = cropped("subject{person}_img{shot}.pgm", 1, 2)
    probes = cropped("subject{person}_img{shot}.pgm", 3)
    photos = {f"{name}/1.jpg": photograph(own[0]) for name, own in zip(PEOPLE, known, strict=True)}
    folders = {
        "att_faces": cropped("s{person}/{shot}.pgm", *range(1, 7)),
        **dict.fromkeys(["gallery", "GALLERY", "GallerySet"], gallery),
        **dict.fromkeys(["probes", "PROBES", "ProbeSet"], probes),
        **dict.fromkeys(["photos", "other_people"], photos),
        "lfw": lfw(known[:4]),
        ".": {
            "door.jpg": photograph(known[PEOPLE.index(AT_THE_DOOR), 2]),
            "hall.jpg": photograph(known[1, 2]),
            "new.jpg": photograph(stranger),
            "trials.csv": b"cosine,quality,same\n0.9,0.5,1\n0.1,0.6,0\n",
            "mine.py": b"def binarise(image):\n    return image > image.mean()\n",
            "genuine.txt": b"0.9\n0.7\n",
            "impostor.txt": b"0.1\n0.4\n",
            "gallery.txt": b"alice\nbob\n",
            "probes.txt": b"alice\nbob\nbob\n",
        },
    }
    for name, files in folders.items():
        write_folder(folder / name, files)
    video = cv2.VideoWriter(
        str(folder / "door.mp4"), cv2.VideoWriter.fourcc(*"mp4v"), 30, (160, 160)
    )
    for _ in range(3):
        video.write(cv2.imread(str(folder / "door.jpg")))
    video.release()
    write_rar4(folder / "GallerySet.rar", gallery)
    write_zip(folder / "ProbeSet.zip", probes)
    write_zip(folder / "photos.zip", photos)
    np.save(folder / "scores.npy", [[1, 9], [8, 2], [7, 3]])
    bitface.Eigenfaces(5, size=(24, 24)).fit(sample[-18:]).save(folder / "eigenfaces.npz")
    bitface.Eigenfaces(bits=256, size=(24, 24)).fit(sample[-18:]).save(folder / "fitted.npz")


def photograph(face):
    return encoded(scene((160, 160), (face, 34, 24, 92)), "JPEG", quality=90)


def lfw(people):
    files = {
        f"P{person}/P{person}_{shot + 1:04}.jpg": photograph(own[shot])
        for person, own in enumerate(people)
        for shot in range(2)
    }
    return files | {"pairs.txt": b"2\t1\nP0\t1\t2\nP0\t1\tP1\t1\nP2\t1\t2\nP2\t1\tP3\t1\n"}
