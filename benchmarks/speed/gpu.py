"""Prints the GPU's results: `python -m benchmarks.speed.gpu`. It needs CuPy and a GPU.

It first checks the answers against the processor's, and stops if they differ. PyTorch joins the
race if it is installed with CUDA. `--probes` and `--rows` set the size.
"""

import argparse
import contextlib
import dataclasses
import functools

import numpy as np

import bitface
from benchmarks import timing
from benchmarks.tables import header, row
from bitface import Templates
from bitface._runtime import cuda

K = 10
PROBES_PER_BLOCK, ROWS_PER_TILE = 250, 32
CHECKED_PROBES = 500  # In the second table. In the race, all are.

# How FAISS's binary index counts on a GPU, with only a running minimum: a bound on that method.
POPC = """
extern "C" __global__ void least(const uint4* probes, int n_probes, const uint4* gallery,
                                 int n_rows, int* best) {
  __shared__ uint4 tile[ROWS * QUADS];
  uint4 probe[QUADS];
  const int p = min(blockIdx.x * blockDim.x + threadIdx.x, n_probes - 1);
  int least = 1 << 30;
  for (int q = 0; q < QUADS; q++) probe[q] = probes[(long long)p * QUADS + q];
  for (long long first = blockIdx.y * ROWS; first < n_rows; first += gridDim.y * ROWS) {
    __syncthreads();
    for (int i = threadIdx.x; i < ROWS * QUADS; i += blockDim.x)
      tile[i] = gallery[first * QUADS + i];
    __syncthreads();
    for (int row = 0; row < ROWS; row++) {
      int d = 0;
      for (int q = 0; q < QUADS; q++) {
        const uint4 a = probe[q], b = tile[row * QUADS + q];
        d += __popc(a.x ^ b.x) + __popc(a.y ^ b.y) + __popc(a.z ^ b.z) + __popc(a.w ^ b.w);
      }
      least = min(least, d);
    }
  }
  atomicMin(best + p, least);
}"""

random = np.random.default_rng(0)


def codes(n, n_bits):
    return random.integers(0, 2**64, (n, n_bits // 64), np.uint64).view(np.uint8)


def milliseconds(job):
    """The best of several runs, each of which waits for the GPU."""

    def finished():
        job()
        cuda.load_cupy().cuda.Device().synchronize()

    finished()
    return 1e3 * timing.race({"job": finished})["job"]


def check(what, found, expected):
    if not all(np.array_equal(cuda.to_host(a), b) for a, b in zip(found, expected, strict=True)):
        raise SystemExit(f"{what} differs from the processor's answer.")


def popc_method(n_bits):
    """Each probe's least distance."""
    cupy = cuda.load_cupy()
    kernel = cupy.RawKernel(POPC, "least", (f"-DQUADS={n_bits // 128}", f"-DROWS={ROWS_PER_TILE}"))

    def search(probes, gallery):
        best = cupy.full(len(probes), 1 << 30, np.int32)
        grid = -(-len(probes) // PROBES_PER_BLOCK), min(400, len(gallery) // ROWS_PER_TILE)
        arguments = probes, np.int32(len(probes)), gallery, np.int32(len(gallery)), best
        kernel(grid, (PROBES_PER_BLOCK,), arguments)
        return best

    return search


def signs(torch, packed):
    """±1 in half precision, which holds every sum of up to 2,048 of them exactly."""
    packed = torch.from_dlpack(packed)
    shifts = torch.arange(8, device=packed.device, dtype=torch.uint8)
    return [
        (part[..., None] >> shifts & 1).flatten(1).half() * 2 - 1 for part in packed.split(250_000)
    ]


def half_precision_method(torch, probes, gallery):
    """The top distances, from the `signs` of both sides."""
    probes = torch.cat(probes)
    best = [(probes @ part.T).topk(min(K, len(part))).values for part in gallery]
    return (probes.shape[1] - torch.cat(best, 1).topk(K).values.int()) // 2


def torch_with_cuda():
    with contextlib.suppress(ImportError):
        import torch

        if torch.cuda.is_available():
            return torch
    return None


def race_at(n_bits, n_probes, n_rows):
    """Milliseconds by method: with all on the card, and with all sent there and back."""
    cupy, sides = cuda.load_cupy(), (codes(n_probes, n_bits), codes(n_rows, n_bits))
    distances, _ = expected = bitface.nearest(*sides, K)
    popc = popc_method(n_bits)

    def resident(side):
        return Templates.from_packed(side).to("cuda")

    # What puts a side on the card, the search, and its right answer.
    methods = {
        "bitface": (resident, functools.partial(bitface.nearest, k=K), expected),
        "popc": (cuda.to_gpu, lambda *both: [popc(*both)], [distances[:, 0]]),
    }
    if torch := torch_with_cuda():
        methods["torch"] = (
            lambda side: signs(torch, cuda.to_gpu(side)),
            lambda *both: [half_precision_method(torch, *both)],
            [distances],
        )
    times = {}
    for name, (send, search, right) in methods.items():
        on_card = functools.partial(search, *map(send, sides))
        check(f"{name} at {n_bits} bits", on_card(), right)
        without_transfers = milliseconds(on_card)
        del on_card

        def round_trip(send=send, search=search):
            return [cuda.to_host(part) for part in search(*map(send, sides))]

        times[name] = without_transfers, milliseconds(round_trip)
        cupy.get_default_memory_pool().free_all_blocks()
    if torch:
        torch.cuda.empty_cache()
    return times


def race(n_probes, n_rows):
    header("Bits", "Transfers", "bitface, ms", "`__popc`, minimum only", "PyTorch, half precision")
    for n_bits in 256, 512, 1024:
        times = race_at(n_bits, n_probes, n_rows)
        for column, transfers in enumerate(("none", "both sides and the answer")):
            ours = times["bitface"][column]
            peers = [
                f"{times[name][column]:,.0f} ({times[name][column] / ours:.1f}×)"
                if name in times
                else "not installed"
                for name in ("popc", "torch")
            ]
            row(f"{n_bits:,}", transfers, f"{ours:,.1f}", *peers)


def other_searches(n_probes, n_rows):
    probes, gallery = (Templates.from_packed(codes(n, 1024)) for n in (n_probes, n_rows))
    masked = [
        Templates.from_packed(
            side.words.view(np.uint8), mask=codes(len(side), 1024) | codes(len(side), 1024)
        )
        for side in (probes, gallery)
    ]
    wide = Templates.from_packed(codes(n_rows // 10, 8192))
    top = {k: functools.partial(bitface.nearest, k=k) for k in (K, 100, 1000)}
    header("At 1,024 bits", "ms")
    for name, search, some, rows in (
        ("Top 100", top[100], probes, gallery),
        ("Top 1,000", top[1000], probes, gallery),
        ("Masks on both sides", top[K], *masked),
        ("Radius 440", functools.partial(bitface.within, radius=440), probes, gallery),
        ("One probe", top[K], probes[:1], gallery),
        ("Three distinct codes", top[K], probes, gallery[random.integers(0, 3, n_rows)]),
        ("A tenth of the rows, of 8,192 bits", top[K], wide[:n_probes], wide),
    ):
        on_card, checked = rows.to("cuda"), some[:CHECKED_PROBES]
        check(name, search(checked, on_card), search(checked, rows))
        row(name, f"{milliseconds(functools.partial(search, some, on_card)):,.1f}")


def main_job(n_probes, n_rows):
    """The whole matrix, and the evaluation of as many probes as rows, beside the processor."""
    sizes = n_probes * 128 // 125, n_rows * 64 // 3125  # By default, 10,240 × 204,800.
    sides = [Templates.from_packed(codes(n, 1024)) for n in sizes]
    on_card = [side.to("cuda") for side in sides]
    check(
        "The matrix", [bitface.hamming(*on_card)[::37]], [bitface.hamming(sides[0][::37], sides[1])]
    )
    header("At 1,024 bits", "GPU, ms", "The host's cores, ms")
    times = (milliseconds(functools.partial(bitface.hamming, *both)) for both in (on_card, sides))
    row(f"`hamming`, {sizes[0]:,} × {sizes[1]:,}", *(f"{time:,.1f}" for time in times))

    def evaluation(size, device):
        gallery, probes = (Templates.from_packed(side[:size]) for side in both_sets)
        labels = np.arange(size) // 2
        return functools.partial(
            bitface.evaluate_templates,
            gallery.to(device),
            probes,
            gallery_labels=labels,
            probe_labels=labels,
        )

    size = max(n_rows // 10, 16)
    both_sets = codes(size, 1024), codes(size, 1024)
    quarter = [evaluation(size // 4, device) for device in ("cuda", "cpu")]
    check("The tally", *(dataclasses.astuple(job().summary) for job in quarter))
    times = [f"{milliseconds(job):,.0f}" for job in (*quarter, evaluation(size, "cuda"))]
    row(f"`evaluate_templates`, {size // 4:,} × {size // 4:,}", *times[:2])
    row(f"`evaluate_templates`, {size:,} × {size:,}", times[2], "not run")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--probes", type=int, default=10_000)
    parser.add_argument("--rows", type=int, default=10_000_000)
    size = parser.parse_args()
    if size.probes < 1 or size.rows < 1 or size.rows % ROWS_PER_TILE:
        parser.error(f"give one probe or more, and a multiple of {ROWS_PER_TILE} rows")
    gpu = cuda.gpu_named("cuda")
    name = cuda.load_cupy().cuda.runtime.getDeviceProperties(gpu)["name"].decode()
    print(f"{name}: the top {K} of {size.probes:,} probes in {size.rows:,} random codes\n")
    race(size.probes, size.rows)
    print()
    other_searches(size.probes, size.rows)
    print()
    main_job(size.probes, size.rows)


if __name__ == "__main__":
    main()
