"""Hold off Python's collector of cycles while a great many objects are made, none of which is garbage yet."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG = 100_000  # new objects between collections; Python's own figure is 700


def collect_seldom() -> None:
    """Set what is loaded so far aside, and collect seldom from now on. This is for a process of our own only."""
    gc.freeze()
    gc.set_threshold(_YOUNG)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Run a block without the collector, and then leave it as it was."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
