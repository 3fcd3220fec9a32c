"""Evaluation protocols, their results, and the report that shows results side by side.

Start at `evaluate` in systems.py. Each line imports only from those below it:

    systems pairs scores                      the protocols, with `inputs`, `overlap`, `held_out`
    result                                    the three kinds of result, which print and save
    report/                                   results side by side, as text, a page and files
    run measurement                           the metrics of one system on one protocol
    protocol readers/                         what was compared with what, and users' files
"""

import lazy_loader

# The names in __init__.pyi load on first use, so evaluating scores imports no image library.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
