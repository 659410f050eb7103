"""Measure the consistency checker against its targets. Usage: python benchmarks/checking.py"""

import os
import platform
import resource
import sys
import time

from pyasl.checker.checking import check

SPECIAL_RULES = """
ssr 1: roadblock tem is 3
ssr 2: tank may cross roadblock for 4 mp
ssr 3: no bypass
ssr 4: tank may bypass woods
ssr 5: german sets up within 3 of H5
"""


def main() -> None:
    """Print a Markdown table of the results."""
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Measure | Frames and questions | Processor s | Wall s | Target |\n|---|---|---|---|---|")
    for name, situation, target in (("five special rules", SPECIAL_RULES, 10), ("the whole rule base", None, 300)):
        start, used = time.perf_counter(), sum(os.times()[:4])
        searched = check(situation).searched.topics
        wall, seconds = time.perf_counter() - start, sum(os.times()[:4]) - used
        frames, missed = sum(topic.frames for topic in searched), ", missed" * (wall > target)
        print(f"| {name} | {frames} | {seconds:.1f} | {wall:.1f} | {target} s{missed} |", flush=True)
    for topic in searched:
        print(f"| {topic.name} | {topic.frames} | {topic.seconds:.1f} | | |")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    print(f"\nPeak memory of a worker: {peak} MB")


if __name__ == "__main__":
    main()
