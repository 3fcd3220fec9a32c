"""The compiled half of matching.

`scan` walks the gallery a tile of codes at a time, and each tile a slab of 64 bytes at a time.
A tile kernel counts each probe against the slab: `rows` as it lies, and `popcount`, `table` or
`sliced` once it is transposed, so that a vector holds the same byte of many codes. Rows of scores
that can matter go to a reducer (`reducers`, `tallying`), so a matrix exists only if the reducer
stores one.

Loops and reducers are ordinary Numba. Vector code is written with `vectors`: Python that runs
once, at compile time, and emits LLVM instructions.
"""
