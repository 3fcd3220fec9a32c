"""Files that format 1 wrote must load, and give the same codes, in every later release.

Never write the files in saved/ again: a new format adds files of its own. They were fitted on
`drawn_faces(range(12))`, and codes.npz holds their codes of `drawn_faces(range(12, 18))`.
"""

from pathlib import Path

import numpy as np
import pytest

from bitface import Faces, load_system

SAVED = Path(__file__).parent / "saved"
FINGERPRINTS = {
    "system_a": "A-0706704d3da0c03c",
    "eigenfaces": "eigenface-336cada27f705753",
    "eigenfaces_bits": "eigenface-df1b051e08facfe7",
    "eigenfaces_kernel": "eigenface-593f718d3ffdc092",
    "fisherfaces": "fisherface-5138c5395c6d8add",
    "fisherfaces_bits": "fisherface-f70f7084b5ab9140",
}


def drawn_faces(numbers):
    """Patterns of 10×12 pixels for four people, from whole-number arithmetic alone."""
    y, x = np.mgrid[:12, :10]
    images = [(x * (n % 4 + 2) + y * y * (n % 4)) * 5 % 200 + (x * y * n + n) % 53 for n in numbers]
    return Faces(np.array(images, np.uint8), [f"person{n % 4}" for n in numbers])


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_a_saved_system_gives_the_codes_that_it_gave_then(name):
    system = load_system(SAVED / f"{name}.npz")
    codes = system.encode(drawn_faces(range(12, 18)))
    with np.load(SAVED / "codes.npz") as expected:
        if system.binary:
            assert np.array_equal(codes.unpack(), expected[name])
        else:
            assert codes == pytest.approx(expected[name], rel=1e-6)
    assert system.fingerprint == FINGERPRINTS[name]
    assert system.has_seen(["Person01", "person4"]).tolist() == [system.fitted, False]
