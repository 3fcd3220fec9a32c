"""The compiled half of matching. It gives the counts of this plain loop, faster:

    for probe in range(n_probes):
        for row in range(n_gallery):
            for word in range(n_words):
                both = probe_masks[probe, word] & gallery_masks[row, word]
                differing[probe, row] += popcount((probes[probe, word] ^ gallery[row, word]) & both)
                valid[probe, row] += popcount(both)

The plain loop compares one word of one pair at a time. Here one instruction compares many gallery
codes with a probe. For that the gallery is cut into tiles, and each tile into slabs, which are
transposed so that a vector holds the same byte of many codes:

                    a code's bytes ->
               +--------+--------+-----+                  the tile's codes ->
    one tile:  |        |        |     |  transpose     +---------------------+
    128 or 512 | slab 0 | slab 1 | ... | ----------->   | column 0            | byte 0 of each
    codes      |        |        |     |  one slab      | column 1            | byte 1 of each
               +--------+--------+-----+                | ...       column 63 |
    next tile  |        |        |     |                +---------------------+
               |<- 64 ->|                                          | accumulate
               |<----- a segment ----->|                           v
                                                        +---------------------+
    a block of probes -> a program for each slab -----> | 16-bit sums         | for each probe
                                                        +---------------------+
                                                                   | after the last slab
                                                                   v
                                                         a row of scores -> reducer

tile     The gallery codes that are counted together.
slab     Up to 64 bytes of each code of a tile. Its columns stay in the cache for a whole block.
segment  Up to 64 slabs: as many as 16-bit sums can hold. Most codes have one.
view     With masks, each 64 bytes are counted as three slabs: the valid ones, the valid zeros, and
         the mask itself. So masks need no kernel of their own. `slabs` has the identity.
block    The probes that share each transposed slab. A group is the one or two counted at once.
shift    A shifted probe is several rows of a block. The reducer gets the least of their scores.
program  A probe's 64 bytes, rewritten once into the form that the kernel's inner loop reads.
bound    The worst score that a probe still wants. A row with nothing as good is skipped, and in a
         search that is nearly every row.
reducer  What becomes of a row of scores. A matrix exists only if the reducer stores one.

`scan` is the one loop, for every tile kernel and reducer:

    for each block of probes:
        prepare their programs                          slabs
        for each tile, and each of its slabs:
            load the slab                               slabs
            for each probe:
                accumulate the slab                     a tile kernel
                after the last slab, score the row      scoring
                and give it to the reducer              reducers, neighbours, tallying

`tiles` has what the tile kernels share, with the map of their scratch memory. Each kernel's file
derives its arithmetic, and `driver.choose_kernel` picks one:

generic     XOR and popcount on the columns. It runs anywhere.
few_probes  XOR and popcount on the rows where they lie, when transposing would not pay.
avx2        A byte shuffle looks up a nibble of 32 codes against two probes.
avx512      Bit-sliced adders count 512 codes at once.

`buckets` stands apart from the scan: it serves `join`, which skips most pairs at a small radius.

Loops and reducers are ordinary Numba. Vector code is written with `simd`: Python that runs once,
at compile time, and emits LLVM instructions.
"""
