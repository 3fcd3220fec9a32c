// What a CUDA kernel needs in order to run on a processor. Threads are coroutines, which take turns
// up to each mma, shuffle or barrier. A block's warps run one by one, from barrier to barrier.
#include <setjmp.h>
#include <ucontext.h>

#define EMULATED
#define __device__ static
#define __global__
#define __shared__ static
#define __forceinline__ inline
#define __launch_bounds__(...)

struct uint4 { unsigned x, y, z, w; };
static struct { unsigned x, y; } gridDim, blockDim, blockIdx, threadIdx;

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }
static float fminf(float a, float b) { return a < b ? a : b; }
static void prefetch(const void*) {}
template <class T> static T atomicAdd(T* at, T n) { return (*at += n) - n; }
template <class T> static void atomicMin(T* at, T n) { *at = n < *at ? n : *at; }
static int __popcll(unsigned long long bits) { return __builtin_popcountll(bits); }
static int __popc(unsigned bits) { return __builtin_popcount(bits); }
static float __int_as_float(int i) { return __builtin_bit_cast(float, i); }
static int __float_as_int(float f) { return __builtin_bit_cast(int, f); }
static float __fdiv_rn(float a, float b) { return a / b; }

enum Stop { END, BARRIER, MMA, SHUFFLE };
static struct Lane {
  jmp_buf place;
  bool started;
  Stop stop;
  unsigned long long offered;
  int* sums;
  unsigned a[4], b[2];
} lanes[256], *lane;
static char stacks[256][1 << 16];
static jmp_buf scheduler;
static void (*body)();

// Jumps make no system call, as swapcontext does. That only gives a lane its stack.
static void yield() { if (!_setjmp(lane->place)) _longjmp(scheduler, 1); }

static void resume() {
  if (_setjmp(scheduler)) return;
  if (lane->started) _longjmp(lane->place, 1);
  ucontext_t context;
  getcontext(&context);
  context.uc_stack.ss_sp = stacks[lane - lanes], context.uc_stack.ss_size = sizeof stacks[0];
  makecontext(&context, +[] { for (;;) body(), yield(); }, 0);
  lane->started = true;
  setcontext(&context);
}

static void wait_at(Stop stop) { lane->stop = stop, yield(); }
static void __syncthreads() { wait_at(BARRIER); }

static unsigned long long __shfl_xor_sync(unsigned, unsigned long long value, int across) {
  lane->offered = value, wait_at(SHUFFLE);
  value = lanes[(lane - lanes) ^ across].offered, wait_at(SHUFFLE);
  return value;
}

static void mma(int (&sums)[4], unsigned a0, unsigned a1, unsigned a2, unsigned a3, unsigned b0, unsigned b1) {
  lane->a[0] = a0, lane->a[1] = a1, lane->a[2] = a2, lane->a[3] = a3, lane->b[0] = b0, lane->b[1] = b1;
  lane->sums = sums;
  wait_at(MMA);
}

// mma.m16n8k256.b1.and.popc. Lanes 4g to 4g + 3 hold A's row g in a0 and a2, its row g + 8 in a1 and a3,
// and B's column g. Lane 4g + t receives rows g and g + 8 of columns 2t and 2t + 1.
long long products;  // So that a test can count the work.
static void multiply(Lane* lanes) {
  products++;
  for (int at = 0; at < 32; at++)
    for (int i = 0; i < 4; i++)
      for (int part = 0; part < 4; part++) {
        const Lane &row = lanes[at / 4 * 4 + part], &column = lanes[(at % 4 * 2 + i % 2) * 4 + part];
        lanes[at].sums[i] += __popc(row.a[i / 2] & column.b[0]) + __popc(row.a[i / 2 + 2] & column.b[1]);
      }
}

// Runs a warp to its next barrier or its end. Gives -1 if its lanes did not stay together.
static int run_warp(Lane* first) {
  for (;;) {
    for (lane = first; lane < first + 32 && lane < lanes + blockDim.x; lane++) {
      threadIdx.x = lane - lanes, lane->stop = END;
      resume();
      if (lane->stop != first->stop) return -1;
    }
    if (first->stop <= BARRIER) return first->stop;
    if (first->stop == MMA) multiply(first);
  }
}

template <class Kernel> static int run(unsigned across, unsigned down, unsigned threads, Kernel kernel) {
  static Kernel* current;
  current = &kernel, body = [] { (*current)(); };
  gridDim = {across, down}, blockDim = {threads, 1};
  for (blockIdx.y = 0; blockIdx.y < down; blockIdx.y++)
    for (blockIdx.x = 0; blockIdx.x < across; blockIdx.x++)
      for (int stop = BARRIER; stop != END;) {
        if ((stop = run_warp(lanes)) < 0) return 1;
        for (unsigned first = 32; first < threads; first += 32)
          if (run_warp(lanes + first) != stop) return 1;
      }
  return 0;
}
