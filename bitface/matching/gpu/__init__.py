"""Searches, matrices and the tally on the 1-bit tensor cores of an NVIDIA GPU.

Only the gallery stays on the card. Probes and a search's answers are small beside it, and pass
through the host, so the processor's own code checks the arguments and unpacks the keys.

`arguments` does that. `scan.cu` is the one kernel, and `driver` shapes and launches it. `search`,
`matrix` and `tally` each use one of its three endings.
"""
