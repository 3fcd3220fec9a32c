"""How work is run: threads, compiling, memory, Ctrl-C, progress and the GPU."""
