"""Pauses Python's garbage collector during a search.

A search creates no reference cycles, and a collection over a full table stalls it for 0.1 s or
more. The setting is process-wide, so only a program's main loop should use this.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

PAUSES_A_COLLECTION = 100
_pauses = count(1)


@contextmanager
def collector_paused() -> Iterator[None]:
    was_enabled = gc.isenabled()
    # Pausing resets the counters that trigger a full collection, so run one now and then.
    if was_enabled and next(_pauses) % PAUSES_A_COLLECTION == 0:
        gc.collect()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            # Move all new objects to the oldest generation, or the stall would happen right now.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
