"""`nearest` and `within` on the 1-bit tensor cores of an NVIDIA GPU.

Only the gallery stays on the card. Probes and answers, which are small beside it, pass through the
host, so the processor's own code checks the arguments and unpacks the keys.

`arguments` does that. `scan.cu` is the one kernel, which finds every pair within a bound, and
`driver` shapes and launches it. `search` builds both searches from such scans.
"""
