"""List the ruled clauses that the checker does not compare. Usage: python scripts/unsearched.py [--write] [REPORT]

It prints what is newly so and what no longer is, and with --write makes that pyasl/checker/unsearched.csv. REPORT is
the output of `pyasl check --json`. Without it, the whole search is made.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from pyasl.checker import reach
from pyasl.checker.checking import check
from pyasl.checker.report import to_json

AN_HOUR = 3600


def main() -> int:
    """Return 1 if the list would grow and was not written."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", nargs="?", type=Path)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    report = json.loads(options.report.read_text("utf-8") if options.report else to_json(check(seconds=AN_HOUR)))
    searched, old = report["searched"], reach.listed()
    if not searched["complete"]:
        sys.exit("the search did not finish")
    fired = searched["uncompared"]
    new = {clause: reach.reason(clause, fired) for clause in (*searched["unfired"], *fired)}
    lines = [f"+ {clause}: {why}" for clause, why in new.items() if clause not in old]
    lines += (f"- {clause}" for clause in old if clause not in new)
    lines += (f"{count} listed: {why}" for why, count in Counter(new.values()).most_common())
    lines += (
        f"{each['kind'].upper()}: {each['summary']}" for each in report["findings"] if each["kind"] != "unsearched"
    )
    print(*lines, f"{searched['compared']} compared", sep="\n")
    if options.write:
        reach.write_list(new)
    return not options.write and not new.keys() <= old.keys()


if __name__ == "__main__":
    sys.exit(main())
