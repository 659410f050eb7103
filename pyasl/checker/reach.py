"""Which clauses the search compares, and the list of those that it does not."""

import csv
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from pyasl.asp.compiled import ANSWER
from pyasl.asp.proof import cited_name
from pyasl.asp.rulebase import RuleBase
from pyasl.checker import claims, corpus
from pyasl.model.ledger import ledger, order

LIST = Path(str(files("pyasl.checker") / "unsearched.csv"))

_ANSWERING = ("field", "outcome", "answer")  # two values for one of these are seen too


def required(rules: RuleBase) -> set[str]:
    """Return the clauses that must be compared or listed: those that the ledger has as ruled, and the answers."""
    ruled = {number for number, entry in ledger().items() if entry.standing == "ruled"}
    return ruled | {clause for clause in rules.clauses if clause.startswith(ANSWER)}


@lru_cache(maxsize=2)
def comparable(rules: RuleBase) -> frozenset[int]:
    """Return the ids of the rules that make a claim or give a field, or that such a rule reads at any remove."""
    producers = defaultdict(list)
    for rule in rules.compiled.rules:
        producers[rule.head[0] if rule.head else None].append(rule)
    queue = [
        rule
        for rule in rules.compiled.rules
        if claims.speaks(rule) or claims.predicate(rule) in (*claims.EFFECTS, *_ANSWERING)
    ]
    for rule in queue:
        queue += [each for read in rule.reads for each in producers.pop(read[0], ())]
    return frozenset(rule.id for rule in queue)


def reason(clause: str, fired: Collection[str]) -> str:
    """Return why a clause was not compared."""
    citing = [seed for seed in corpus.seeds().values() if cited_name(clause) in seed.cites]
    if clause in fired:
        return "it fires, but only to word a ruling: no statement, effect or field reads what it derives"
    if citing and all(seed.needs_files for seed in citing):
        return "its cases need a VASL board, which does not ship"
    if citing and not any(seed.usable for seed in citing):
        return "its cases search a whole map, which takes too long"
    return "its cases cite it, but none of its rules fires in them" if citing else "no case cites it"


def listed() -> dict[str, str]:
    """Return the clauses that are known not to be compared, each with the reason."""
    return {row[0]: row[1] for row in csv.reader(LIST.read_text("utf-8").splitlines())}


def write_list(reasons: Mapping[str, str]) -> None:
    """Make these the clauses that are known not to be compared."""
    with LIST.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(sorted(reasons.items(), key=lambda row: order(row[0])))
