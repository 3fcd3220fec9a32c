"""bitface and the libraries that a user would otherwise match codes with.

Each contender takes packed uint8 codes and returns the call to time, which gives distances.
Indexes are built beforehand, as their users would. Every contender gets every core.
"""

import functools

import numpy as np

from bitface._runtime.parallel import parallel_map, thread_count

THREADS = thread_count(None)


def make_codes(n_probes, n_gallery, n_bits, kind="random"):
    """Random codes, tight clusters with many ties, or a gallery ordered from far to near."""
    rng = np.random.default_rng(n_bits)

    def random(n):
        return rng.integers(0, 256, (n, n_bits // 8), np.uint8)

    codes = random(n_probes + n_gallery)
    if kind != "random":
        for _ in range(4):
            codes &= random(len(codes))
    if kind == "clustered":
        codes ^= random(20)[rng.integers(0, 20, len(codes))]
    probes, gallery = codes[:n_probes].copy(), codes[n_probes:].copy()
    if kind == "far to near":
        ones = np.arange(n_bits) < np.linspace(n_bits, 0, n_gallery)[:, None]
        gallery |= np.packbits(ones, axis=1)
    return probes, gallery


def bitface_matrix(probes, gallery, dtype=None):
    import bitface

    return lambda: bitface.hamming(probes, gallery, dtype=dtype)


def faiss_matrix(probes, gallery):
    import faiss

    def match():
        out = np.empty((len(probes), len(gallery)), np.int32)
        first, second, cells = map(faiss.swig_ptr, (probes, gallery, out))
        faiss.hammings(first, second, len(probes), len(gallery), probes.shape[1], cells)
        return out

    return match


def numkong_matrix(probes, gallery):
    import numkong

    cuts = np.linspace(0, len(probes), THREADS + 1).astype(int).tolist()

    def match():
        # NumPy's allocator asks for huge pages, which makes NumKong faster than its own does.
        out = np.empty((len(probes), len(gallery)), np.uint32)
        packed = numkong.hammings_pack(gallery)

        cells = numkong.from_pointer(out.ctypes.data, out.shape, "uint32", owner=out)

        def fill(part):
            start, end = cuts[part : part + 2]
            numkong.hammings_packed(probes, packed, out=cells, start_row=start, end_row=end)

        parallel_map(fill, range(THREADS))
        return out

    return match


def simsimd_matrix(probes, gallery):
    import simsimd

    options = {"metric": "hamming", "dtype": "bin8", "out_dtype": "float32", "threads": THREADS}
    return lambda: np.asarray(simsimd.cdist(probes, gallery, **options))


def plain_loop_matrix(probes, gallery):
    return lambda: plain_loop(probes, gallery, np.empty((len(probes), len(gallery)), np.int32))


def plain_loop(probes, gallery, out):
    """XOR and popcount on 64-bit words, as anyone would write it with Numba."""
    return _compiled_loop()(probes.view(np.uint64), gallery.view(np.uint64), out)


@functools.cache
def _compiled_loop():
    import numba
    from numba.extending import intrinsic

    @intrinsic
    def popcount(_context, word):
        return numba.int64(word), lambda _context, builder, _, words: builder.ctpop(words[0])

    @numba.njit(parallel=True)
    def match(probes, gallery, out):
        for i in numba.prange(len(probes)):
            for j in range(len(gallery)):
                distance = 0
                for word in range(probes.shape[1]):
                    distance += popcount(probes[i, word] ^ gallery[j, word])
                out[i, j] = distance
        return out

    return match


def bitface_nearest(probes, gallery, k):
    import bitface

    return lambda: bitface.nearest(probes, gallery, k)[0]


def faiss_nearest(probes, gallery, k):
    index = _faiss_index(gallery)
    return lambda: index.search(probes, k)[0]


def opencv_nearest(probes, gallery, k):
    import cv2

    return lambda: cv2.batchDistance(probes, gallery, cv2.CV_32S, normType=cv2.NORM_HAMMING, K=k)[0]


def bitface_within(probes, gallery, radius):
    import bitface

    return lambda: bitface.within(probes, gallery, radius)[1]


def faiss_within(probes, gallery, radius):
    index = _faiss_index(gallery)
    return lambda: index.range_search(probes, radius + 1)[1]  # FAISS leaves its bound out.


def open_iris_matrix(probes, probe_masks, gallery, gallery_masks, by):
    """Takes bits, as the responses of two filters. It has one thread."""
    import iris

    def templates(bits, masks):
        return [
            iris.IrisTemplate(
                iris_codes=[half.copy() for half in np.split(code, 2, axis=2)],
                mask_codes=[half.copy() for half in np.split(mask, 2, axis=2)],
                iris_code_version="v0.1",
            )
            for code, mask in zip(bits, masks, strict=True)
        ]

    matcher = iris.SimpleHammingDistanceMatcher(rotation_shift=by)
    first, second = templates(probes, probe_masks), templates(gallery, gallery_masks)
    return lambda: np.float32([[matcher.run(probe, code) for code in second] for probe in first])


def _faiss_index(gallery):
    import faiss

    index = faiss.IndexBinaryFlat(8 * gallery.shape[1])
    index.add(gallery)
    return index


CONTENDERS = {
    "matrix": {
        "bitface": bitface_matrix,
        "FAISS": faiss_matrix,
        "NumKong": numkong_matrix,
        "SimSIMD": simsimd_matrix,
        "Plain loop": plain_loop_matrix,
    },
    "nearest": {"bitface": bitface_nearest, "FAISS": faiss_nearest, "OpenCV": opencv_nearest},
    "within": {"bitface": bitface_within, "FAISS": faiss_within},
}
