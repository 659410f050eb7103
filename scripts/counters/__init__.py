"""Reads the figures of the counters out of VASL's listings. See docs/architecture.md."""
