"""Hashes for the benchmark of near-duplicates: skewed synthetic ones, and real perceptual ones."""

import os
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import fft

from benchmarks.speed.inputs import inputs_folder

CROPS_EACH = 250


def skewed(count, n_bits, seed=0):
    """Each bit is set in 20 to 80% of the codes. A twentieth are copies with up to 3 bits flipped,
    and one in 2,000, up to 500, is the hash of a blank picture."""
    random = np.random.default_rng(seed)
    levels = np.random.default_rng(n_bits).integers(51, 205, n_bits, np.uint8)
    sizes = np.diff([*range(0, count, 100_000), count])
    blocks = (random.integers(0, 256, (size, n_bits), np.uint8) < levels for size in sizes)
    codes = np.vstack([np.packbits(block, axis=1) for block in blocks])
    copies, originals = random.integers(0, count, (2, count // 20))
    codes[copies] = codes[originals]
    for bits in random.integers(0, n_bits, (3, len(copies))):
        codes[copies, bits // 8] ^= (1 << bits % 8).astype(np.uint8)
    codes[random.integers(0, count, min(count // 2000, 500))] = 0
    return codes


def perceptual(kind, count):
    """The "pHash" or "dHash" of random crops of the photographs in BITFACE_DATA, of 64 bits, or
    their "pHash-256". They follow ImageHash's recipes, with quicker resizing."""
    if not (path := inputs_folder() / f"{count} hashes.npz").exists():
        data, random = Path(os.environ["BITFACE_DATA"]), np.random.default_rng(0)
        files = sorted(
            file for name in ("lfw", "lfw_photos", "wild") for file in (data / name).rglob("*.jpg")
        )
        chosen = random.permutation(files)[: count // CROPS_EACH]
        parts = zip(*(_hashes_of_crops(file, random) for file in chosen), strict=True)
        order = random.permutation(count)
        hashes = (np.vstack(part)[order] for part in parts)
        np.savez(path, **dict(zip(("pHash", "pHash-256", "dHash"), hashes, strict=True)))
    return np.load(path)[kind]


def _hashes_of_crops(file, random):
    picture = Image.open(file).convert("L")
    picture.thumbnail((256, 256))
    sizes = random.uniform(0.3, 0.9, (CROPS_EACH, 2)) * picture.size
    corners = random.random((CROPS_EACH, 2)) * (picture.size - sizes)
    boxes = np.hstack([corners, corners + sizes]).tolist()
    crops = [picture.resize((32, 32), Image.Resampling.BILINEAR, box) for box in boxes]
    spectra = fft.dctn(np.array(crops, np.float32), axes=(1, 2))
    lows = (spectra[:, :side, :side].reshape(CROPS_EACH, -1) for side in (8, 16))
    bits = [low > np.median(low, axis=1, keepdims=True) for low in lows]
    small = np.array([crop.resize((9, 8), Image.Resampling.LANCZOS) for crop in crops])
    bits.append((small[:, :, 1:] > small[:, :, :-1]).reshape(CROPS_EACH, -1))
    return [np.packbits(each, axis=1) for each in bits]
