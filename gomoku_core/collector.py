"""Keeping Python's garbage collector out of a search.

A search makes no cycles, so the collector finds nothing, and a walk over a full table stalls it
for 0.1 s or more. The setting holds for the whole process, so only a program's own loop uses this.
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
    # Each pause resets the counts that would start a full collection, so dropped games pile up.
    if was_enabled and next(_pauses) % PAUSES_A_COLLECTION == 0:
        gc.collect()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            # This makes all that is new old, or the walk would only be put off until now.
            gc.freeze()
            gc.unfreeze()
            gc.enable()
