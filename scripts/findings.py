"""Write docs/findings.md from a check of the literal clauses. Usage: python scripts/findings.py [--check]"""

import argparse
import difflib
import sys
from collections.abc import Iterator
from pathlib import Path

from pyasl.asp.rulebase import rule_base
from pyasl.asp.wording import listed
from pyasl.checker import declarations
from pyasl.checker.checking import check
from pyasl.checker.report import Finding
from pyasl.checker.witness import replay

PAGE = Path(__file__).resolve().parent.parent / "docs" / "findings.md"
BY_READING = "## Found only by reading"  # the page is kept as it is from here on
AN_HOUR = 3600
OPENING = """\
# Findings

Where the rulebook, as pyasl encodes it, disagrees with itself or says nothing. `pyasl check --no-interpretations` finds
each of these by [search](questions.md#checking). `pyasl run --no-interpretations` shows the fault on its witness, and
`pyasl run` gives the ruling that we take. `python scripts/findings.py` writes this page, down to its last section.
"""


def settling(finding: Finding) -> list[str]:
    """Return the interpretations that acknowledge a finding, or without which it comes back."""
    rules = rule_base()
    if name := declarations.acknowledged(finding, rules).acknowledged_by:
        return [name]
    if not finding.witness:
        return []
    ruling = replay(finding.witness, rules)
    needed = []
    for name in ruling.interpretations if ruling else ():
        without = replay(finding.witness, rules.without(lambda rule, name=name: rule.interpretation == name))  # type: ignore[misc]
        if without and without.status != "ruled":
            needed.append((set(finding.clauses) <= set(without.clauses), name))
    return [name for its_own, name in needed if its_own] or [name for _, name in needed]


def section(finding: Finding) -> Iterator[str]:
    """Yield the paragraphs for one finding."""
    topic = finding.about[0].replace("_", " ") if finding.about else ""
    yield f"## {finding.kind.capitalize()}: {listed(finding.clauses) or topic}"
    yield finding.summary
    if finding.witness:
        yield f"```asl\n{finding.witness}```"
    if finding.readings:
        yield "\n".join(f"- {reading}" for reading in finding.readings)
    for name in settling(finding):
        taken = rule_base().interpretations[name]
        yield f"We take `{name}`: {taken.reading} {taken.reason}"
    if finding.witness and (ruling := replay(finding.witness, rule_base())):
        yield f"> {ruling.verdict}"


def headings(page: str) -> list[str]:
    """Return which findings a page has. The solver may pick other witnesses, and the tests replay those published."""
    return [line for line in page.splitlines(keepends=True) if line.startswith("## ")]


def main() -> int:
    """Write the page, or with --check compare it, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the page is out of date")
    checking = parser.parse_args().check
    report = check(rules=rule_base(interpretations=False), seconds=AN_HOUR)
    for clash in report.searched.unconfirmed:
        print(f"in no ruling, so left off the page: {clash}", file=sys.stderr)
    if not report.searched.complete:
        sys.exit("the search did not finish")
    old = PAGE.read_text("utf-8")
    found = "".join(f"\n{paragraph}\n" for finding in report.findings for paragraph in section(finding))
    new = f"{OPENING}{found}\n{old[old.index(BY_READING) :]}"
    if not checking:
        PAGE.write_text(new, "utf-8")
    elif headings(new) != headings(old):
        sys.stdout.writelines(difflib.unified_diff(headings(old), headings(new), PAGE.name, "the search"))
        sys.exit("docs/findings.md is out of date: run python scripts/findings.py")
    return 0


if __name__ == "__main__":
    sys.exit(main())
