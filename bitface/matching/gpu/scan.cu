// Scores (probe, row) pairs on 1-bit tensor cores (sm_80 and later). One loop has three endings:
// SEARCH keeps the pairs within each probe's bound, MATRIX stores every score, and TALLY sums them up.
//
// Compile-time settings: ROW_BITS (a key is score << ROW_BITS | row),
// SLABS (512-bit stretches in a code), M_TILES (16 probes each), N_TILES
// (8 rows each), HOLD (keep the probes in registers), BLOCKS (to fit on a multiprocessor), MASKED
// (0 for no masks, 1 for masks on both sides, 2 for masks on the probes alone), PAIRS (0 for all;
// where probe p is row first_own + p, 1 for the other rows and 2 for the later rows), ENDING,
// CELL (the bytes of a matrix's cell) and FRACTIONS (whether its cells are float32 fractions).
//
// NVRTC compiles this, so it includes no header. The tests' emulator defines EMULATED.
//
// A warp works alone, but for the tally's histogram, which a block shares. Lane 4g + t holds bytes 16t
// to 16t + 15 of a slab of code g. The order of bits within a product does not matter, so codes are
// read as they lie.

typedef long long i64;
typedef unsigned long long u64;
enum { SEARCH, MATRIX, TALLY };
constexpr int PROBES = 16 * M_TILES, ROWS = 8 * N_TILES, UNROLLED = HOLD ? SLABS : 1;
constexpr int WEIGHED = SLABS <= 32 ? SLABS : 1;  // Unrolling the widest codes would take minutes.
constexpr bool WIDE = SLABS > 128;  // Past 65,536 bits, a masked margin may not fit an int.
constexpr int BINS = 512 * SLABS + 1;
constexpr bool SHARED_BINS = ENDING == TALLY && 4 * BINS <= 48 << 10;

template <int BYTES> struct Whole { typedef u64 Type; };
template <> struct Whole<1> { typedef unsigned char Type; };
template <> struct Whole<2> { typedef unsigned short Type; };
template <> struct Whole<4> { typedef unsigned Type; };
typedef Whole<CELL>::Type Cell;
struct alignas(2 * CELL) TwoCells { Cell left, right; };

// sums += popcount(probe & row), for probes g and g + 8 against rows 2t and 2t + 1.
#ifndef EMULATED
__device__ __forceinline__ void mma(int (&sums)[4], unsigned a0, unsigned a1, unsigned a2, unsigned a3,
                                    unsigned b0, unsigned b1) {
  asm("mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc "
      "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
      : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
      : "r"(a0), "r"(a1), "r"(a2), "r"(a3), "r"(b0), "r"(b1));
}
__device__ __forceinline__ void prefetch(const void* at) { asm volatile("prefetch.global.L1 [%0];" ::"l"(at)); }
#endif

__device__ __forceinline__ void count(int (&sums)[4], uint4 upper, uint4 lower, uint4 row) {
  mma(sums, upper.x, lower.x, upper.y, lower.y, row.x, row.y);
  mma(sums, upper.z, lower.z, upper.w, lower.w, row.z, row.w);
}

__device__ __forceinline__ uint4 operator&(uint4 a, uint4 b) { return {a.x & b.x, a.y & b.y, a.z & b.z, a.w & b.w}; }
__device__ __forceinline__ uint4 operator~(uint4 a) { return {~a.x, ~a.y, ~a.z, ~a.w}; }

// Probes are padded to whole groups, with negative bounds. Visit v reads tile v * step % n_tiles.
//
// SEARCH: `kept` has a bit for each row, or is null. Probe p owns found[starts[p]] up to found[starts[p + 1]],
// and counts[p] goes on counting past that.
// MATRIX: `cells` has n_rows for each probe. If first_own is set, a cell changes only to a lower score.
// TALLY: the rows are sorted by identity, `numbers` has their places before that, and `kept` has a bit for each
// identity's last row. Visit v reads rows cuts[v] up to cuts[v + 1], which hold whole identities. Probe p's mates are
// rows starts[2p] up to starts[2p + 1]. Row p of `found` gains the sum of its scores, the sum of their squares,
// its lowest key among non-mates, and the number of identities that have a score below its bound.
extern "C" __global__ void __launch_bounds__(128, BLOCKS) scan(
    const uint4* __restrict__ probes, const uint4* __restrict__ probe_masks, int n_groups,
    const uint4* __restrict__ gallery, const uint4* __restrict__ gallery_masks, i64 n_rows,
    int first_visit, int n_visits, int visits_each, int step, int min_overlap,
    const unsigned char* __restrict__ kept, const i64* __restrict__ bounds, const i64* __restrict__ starts,
    i64* found, int* counts, int first_own, unsigned char* cells, const i64* __restrict__ cuts,
    const i64* __restrict__ numbers, i64* histogram) {
  const int warp = blockIdx.x * 4 + threadIdx.x / 32, g = threadIdx.x % 32 / 4, t = threadIdx.x % 4;
  const int first_probe = warp % n_groups * PROBES + g, start = warp / n_groups * visits_each;
  int n_tiles = (n_rows + ROWS - 1) / ROWS, visits = min(visits_each, n_visits - start);
  const uint4 ones = ~uint4{0, 0, 0, 0};
  if (ENDING != TALLY && visits <= 0) return;

  __shared__ unsigned bins[SHARED_BINS ? BINS : 1];
  i64 cut = 0;
  if constexpr (ENDING == TALLY) {
    if (visits > 0) {  // The warp takes its own stretch for the whole gallery.
      cut = cuts[first_visit + start], n_rows = cuts[first_visit + start + 1] - cut;
      gallery += cut * SLABS * 4, visits = n_tiles = (n_rows + ROWS - 1) / ROWS;
    }
    if constexpr (SHARED_BINS) {
      for (int bin = threadIdx.x; bin < BINS; bin += 128) bins[bin] = 0;
      __syncthreads();
    }
  }

  auto probe_slab = [&](const uint4* codes, int eighth, int slab) {
    return codes[((i64)(first_probe + 8 * eighth) * SLABS + slab) * 4 + t];
  };
  uint4 held[HOLD ? 2 * M_TILES : 1][HOLD ? SLABS : 1];
  int weight[2 * M_TILES], limit[2 * M_TILES];
#pragma unroll
  for (int m = 0; m < M_TILES; m++) {
    int weights[4] = {};
#pragma unroll WEIGHED
    for (int slab = 0; slab < SLABS; slab++) {
      const uint4 upper = probe_slab(probes, 2 * m, slab), lower = probe_slab(probes, 2 * m + 1, slab);
      count(weights, upper, lower, ones);
      if constexpr (HOLD) held[2 * m][slab] = upper, held[2 * m + 1][slab] = lower;
    }
#pragma unroll
    for (int half = 0; half < 2; half++) {
      const int e = 2 * m + half, score = bounds[first_probe + 8 * e] >> ROW_BITS;
      weight[e] = weights[2 * half];
      // distance = |p| + |g| - 2 both, so a match needs both - |g| / 2 >= limit. Fractions are in 2^-14.
      limit[e] = ENDING != SEARCH ? score
                 : MASKED         ? (score < 0 ? -1 : (int)(fminf(__int_as_float(score), 1) * 16384) + 1)
                                  : (weight[e] - min(score, 512 * SLABS)) >> 1;
    }
  }

  u64 sums[2 * M_TILES] = {}, squares[2 * M_TILES] = {};
  unsigned rivals[2 * M_TILES] = {}, open_runs = 0;
  int closest[2 * M_TILES];  // It starts from what earlier warps found, so that it seldom improves.
#pragma unroll
  for (int e = 0; ENDING == TALLY && e < 2 * M_TILES; e++)
    closest[e] = limit[e] < 0 ? -1 : min(BINS - 1, (int)(found[4 * (first_probe + 8 * e) + 2] >> ROW_BITS));

  int tile = ENDING == TALLY ? 0 : (i64)(first_visit + start) * step % n_tiles;
  for (int visit = 0; visit < visits; visit++) {
    const i64 first_row = (i64)tile * ROWS;
    const int last = tile == n_tiles - 1 ? (n_rows - 1) % ROWS : ROWS - 1;
    tile += step - (tile >= n_tiles - step ? n_tiles : 0);
    if (PAIRS == 2 && first_row + last <= first_own + first_probe - g) continue;
    if (SLABS <= 4 && tile < n_tiles - 1)
      for (int at = 2 * (threadIdx.x % 32); at < ROWS * SLABS * 4; at += 64) prefetch(gallery + (i64)tile * ROWS * SLABS * 4 + at);
    int both[M_TILES][N_TILES][4] = {}, valid[M_TILES][N_TILES][4] = {}, row_weights[N_TILES][4] = {};
#pragma unroll UNROLLED
    for (int slab = 0; slab < SLABS; slab++) {
      uint4 rows[N_TILES], masks[N_TILES];
#pragma unroll
      for (int n = 0; n < N_TILES; n++) {
        const i64 at = (first_row * SLABS + slab) * 4 + t + min(8 * n + g, last) * SLABS * 4;
        rows[n] = gallery[at];
        if constexpr (MASKED > 0) masks[n] = MASKED == 2 ? ones : gallery_masks[at];
        else count(row_weights[n], ones, ones, rows[n]);
      }
#pragma unroll
      for (int m = 0; m < M_TILES; m++) {
        uint4 upper, lower;
        if constexpr (HOLD) upper = held[2 * m][slab], lower = held[2 * m + 1][slab];
        else upper = probe_slab(probes, 2 * m, slab), lower = probe_slab(probes, 2 * m + 1, slab);
#pragma unroll
        for (int n = 0; n < N_TILES; n++) {
          if constexpr (MASKED > 0) {  // Here `both` counts the differing bits.
            const uint4 um = probe_slab(probe_masks, 2 * m, slab), lm = probe_slab(probe_masks, 2 * m + 1, slab);
            count(both[m][n], upper & um, lower & lm, ~rows[n] & masks[n]);
            count(both[m][n], ~upper & um, ~lower & lm, rows[n] & masks[n]);
            count(valid[m][n], um, lm, masks[n]);
          } else {
            count(both[m][n], upper, lower, rows[n]);
          }
        }
      }
    }

    auto differing = [&](int e, int column) {
      const int common = both[e / 2][column / 2][e % 2 * 2 + column % 2];
      return MASKED ? common : weight[e] + row_weights[column / 2][column % 2] - 2 * common;
    };
    auto place_of = [&](int column) { return column / 2 * 8 + 2 * t + column % 2; };

    if constexpr (ENDING == MATRIX) {
      auto cell = [&](int e, int column) -> Cell {  // With no masks, min_overlap is the codes' width.
        const int shared = MASKED ? valid[e / 2][column / 2][e % 2 * 2 + column % 2] : min_overlap;
        if (!FRACTIONS) return differing(e, column);
        return __float_as_int(shared < min_overlap ? 1.0f : __fdiv_rn(differing(e, column), shared));
      };
#pragma unroll
      for (int e = 0; e < 2 * M_TILES; e++) {
        if (limit[e] < 0) continue;
        Cell* row = (Cell*)cells + (first_probe + 8 * e) * n_rows + first_row;
        const bool in_twos = last == ROWS - 1 && !first_own && (u64)row % sizeof(TwoCells) == 0;
#pragma unroll
        for (int column = 0; column < 2 * N_TILES; column += 2) {
          const TwoCells two = {cell(e, column), cell(e, column + 1)};
          const int at = place_of(column);
          if (in_twos) {
            *(TwoCells*)(row + at) = two;
            continue;
          }
          if (at <= last && (!first_own || two.left < row[at])) row[at] = two.left;
          if (at < last && (!first_own || two.right < row[at + 1])) row[at + 1] = two.right;
        }
      }
      continue;
    }

    if constexpr (ENDING == TALLY) {
      const i64 base = cut + first_row;
      const u64* words = (const u64*)kept + base / 64;
      const u64 ends = (words[0] >> base % 64 | words[1] << 1 << (63 - base % 64)) & ~0ull >> (63 - last);
#pragma unroll
      for (int e = 0; e < 2 * M_TILES; e++) {
        u64 hits = 0;
        int least = BINS;
#pragma unroll
        for (int column = 0; column < 2 * N_TILES; column++) {
          if (limit[e] < 0 || place_of(column) > last) continue;
          const unsigned score = differing(e, column);
          if constexpr (SHARED_BINS) atomicAdd(bins + score, 1u);
          else atomicAdd((u64*)histogram + score, 1ull);
          sums[e] += score, squares[e] += (u64)score * score, least = min(least, (int)score);
          hits |= (u64)((int)score < limit[e]) << (column / 2 * 8 + column % 2);
        }
        hits <<= 2 * t;
        hits |= __shfl_xor_sync(~0u, hits, 1);
        hits |= __shfl_xor_sync(~0u, hits, 2);
        // Adding ones along an identity's rows carries any hit among them to its last row.
        const u64 inner = hits & ~ends, carried = inner + ~ends + (open_runs >> e & 1);
        rivals[e] += __popcll((carried | hits) & ends);
        open_runs = (open_runs & ~(1u << e)) | (unsigned)((inner | (~ends & ~carried)) >> 63) << e;

        if (least > closest[e]) continue;
        const int probe = first_probe + 8 * e;
#pragma unroll
        for (int column = 0; column < 2 * N_TILES; column++) {
          const int score = differing(e, column);
          const i64 row = base + place_of(column);
          if (place_of(column) > last || score > closest[e]) continue;
          if (starts[2 * probe] <= row && row < starts[2 * probe + 1]) continue;
          closest[e] = score;
          const i64 key = (i64)score << ROW_BITS | numbers[row];
          if (key < found[4 * probe + 2]) atomicMin(found + 4 * probe + 2, key);
        }
      }
      continue;
    }

    // One comparison for each probe passes over nearly every tile.
    auto margin = [&](int e, int column) {
      const int m = e / 2, n = column / 2, i = e % 2 * 2 + column % 2;
      return MASKED ? (WIDE ? (i64)limit[e] * valid[m][n][i] > (i64)16384 * both[m][n][i]
                            : limit[e] * valid[m][n][i] - 16384 * both[m][n][i])
                    : both[m][n][i] - (row_weights[n][column % 2] >> 1);
    };
    auto reaches = [&](int e, int best) { return MASKED ? best > 0 || limit[e] > 16384 : best >= limit[e]; };
    int best[2 * M_TILES];
    bool any = false;
#pragma unroll
    for (int e = 0; e < 2 * M_TILES; e++) {
      best[e] = margin(e, 0);
#pragma unroll
      for (int column = 1; column < 2 * N_TILES; column++) best[e] = max(best[e], margin(e, column));
      any |= reaches(e, best[e]);
    }
    if (!any) continue;
#pragma unroll
    for (int e = 0; e < 2 * M_TILES; e++) {
      if (!reaches(e, best[e])) continue;
      const int probe = first_probe + 8 * e;
#pragma unroll
      for (int column = 0; column < 2 * N_TILES; column++) {
        if (!reaches(e, margin(e, column))) continue;
        const int m = e / 2, n = column / 2, i = e % 2 * 2 + column % 2;
        const i64 row = first_row + 8 * n + 2 * t + column % 2;
        const int score = MASKED ? __float_as_int(valid[m][n][i] < min_overlap ? 1.0f : __fdiv_rn(both[m][n][i], valid[m][n][i]))
                                 : weight[e] + row_weights[n][column % 2] - 2 * both[m][n][i];
        const i64 key = (i64)score << ROW_BITS | row;
        if (row >= n_rows || key > bounds[probe] || (kept && !(kept[row / 8] >> row % 8 & 1))) continue;
        if (PAIRS > 0 && (PAIRS == 1 ? row == first_own + probe : row <= first_own + probe)) continue;
        const i64 place = starts[probe] + atomicAdd(counts + probe, 1);
        if (place < starts[probe + 1]) found[place] = key;
      }
    }
  }

  if constexpr (ENDING == TALLY) {
#pragma unroll
    for (int e = 0; e < 2 * M_TILES; e++) {
      if (limit[e] < 0 || visits <= 0) continue;
      u64* totals = (u64*)found + 4 * (first_probe + 8 * e);
      atomicAdd(totals, sums[e]), atomicAdd(totals + 1, squares[e]);
      if (t == 0) atomicAdd(totals + 3, (u64)rivals[e]);
    }
    if constexpr (SHARED_BINS) {
      __syncthreads();
      for (int bin = threadIdx.x; bin < BINS; bin += 128)
        if (bins[bin]) atomicAdd((u64*)histogram + bin, (u64)bins[bin]);
    }
  }
}
