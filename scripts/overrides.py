"""Delete each `overrides` fact in turn, and see that the checker reports that conflict.

Usage: python scripts/overrides.py [TOPIC]. Only the recorded solves in which it took effect are checked without it.
"""

import re
import sys

from pyasl.asp.compiled import Rule
from pyasl.asp.proof import cited_name
from pyasl.asp.rulebase import rule_base
from pyasl.checker.checking import check
from pyasl.checker.index import CONTEST, Index

FACT = re.compile(r'overrides\((\w+),"?([^",]+)"?,"?([^",]+)"?\)\.')


def outcome(fact: Rule, ranked: tuple[str, ...], marks: set[str]) -> str:
    """Return what the checker makes of the rules without one fact."""
    if (mark := CONTEST + " ".join(ranked)) not in marks:
        return "takes effect in no case"
    rules = rule_base().without(lambda rule: rule.id == fact.id)
    report = check(rules=rules, asking=lambda job: bool(job.record and mark in job.record.marks))
    parties = {*map(cited_name, ranked[1:])} - {"map"}
    if any(finding.kind == "conflict" and set(finding.clauses) == parties for finding in report.findings):
        return "reported"
    return "MISSED: no ruling shows the clash" if report.searched.unconfirmed else "decides nothing by itself there"


def main() -> int:
    """Print a line for each fact, and return 1 if a conflict was missed."""
    marks = {mark for record in Index.read().records for mark in record.marks}
    results = []
    for rule in rule_base().compiled.rules:
        if (match := FACT.fullmatch(rule.text)) and sys.argv[1:] in ([], [match[1]]):
            results.append(outcome(rule, match.groups(), marks))
            print(f"{rule.file}:{rule.line}: {rule.text} {results[-1]}", flush=True)
    print(*(f"{results.count(result)} {result}" for result in sorted(set(results))), sep="; ")
    return any(result.startswith("MISSED") for result in results)


if __name__ == "__main__":
    sys.exit(main())
