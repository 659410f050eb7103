"""Seeded, quick tests."""

import gc
import os

from hypothesis import HealthCheck, settings

gc.set_threshold(50_000, 20, 100)  # the rule base is a large heap, and holds no garbage
# For the workers, which start after this. Grounding makes many small allocations, and is a sixth faster so on Linux.
os.environ.setdefault("GLIBC_TUNABLES", "glibc.malloc.tcache_count=4000:glibc.malloc.trim_threshold=268435456")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
