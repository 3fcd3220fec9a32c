"""What the processor that Numba compiles for can do. `NUMBA_CPU_NAME=generic` turns it all off."""

from numba import config
from numba.core.codegen import get_host_cpu_features

_FEATURES = (get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES).split(
    ","
)

HAS_AVX2 = "+avx2" in _FEATURES
HAS_AVX512 = "+avx512bw" in _FEATURES
HAS_BYTE_POPCOUNT = "+avx512bitalg" in _FEATURES
VECTOR_BYTES = 64 if HAS_AVX512 else 32 if HAS_AVX2 else 16
