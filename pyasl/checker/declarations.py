"""The findings that need no search, and those that follow from all of it: references, cycles and dead clauses."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from pyasl.asp.compiled import Rule
from pyasl.asp.rulebase import RuleBase
from pyasl.asp.solver import solve
from pyasl.asp.wording import listed
from pyasl.checker import reach
from pyasl.checker.claims import predicate
from pyasl.checker.report import Finding
from pyasl.checker.search import Event

_QUOTED = re.compile(r'"([^"]*)"')
_ARGUMENT = re.compile(r'"([^"]*)"|(\w+)')


def _ranks(rule: Rule) -> bool:
    return predicate(rule).endswith("overrides")


def _cited(rule: Rule) -> list[str]:
    """Return the clauses that a rule speaks for, ranks or is filed under."""
    named = _QUOTED.findall(rule.text) if _ranks(rule) or predicate(rule).endswith("_says") else []
    return [*named, *([rule.clause] if rule.clause else [])]


def references(rules: RuleBase) -> Iterator[Finding]:
    """Yield each clause that is cited or ranked, but not declared."""
    places: dict[str, Rule] = {}
    for rule in rules.compiled.rules:
        for clause in _cited(rule):
            if clause not in rules.clauses and clause not in rules.interpretations:
                places.setdefault(clause, rule)
    for clause, rule in places.items():
        yield Finding("reference", (clause,), f"{rule.file}:{rule.line} names {clause}, which is not declared.")


def cycles(rules: RuleBase) -> Iterator[Finding]:
    """Yield each loop of overrides."""
    ranks = {*solve(rules, (), ("outranks/3",), ())[0].rows("outranks")}
    loops: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for topic, winner, loser in ranks:
        if (topic, loser, winner) in ranks:
            loops[topic, winner].add(str(loser))
    for topic, clauses in sorted({(topic, tuple(sorted(loop))) for (topic, _), loop in loops.items()}):
        yield Finding("cycle", clauses, f"The overrides of {listed(clauses)} on {topic} form a loop.", about=(topic,))


def unused(rules: RuleBase) -> Iterator[Finding]:
    """Yield each clause that no rule mentions."""
    used = {clause for rule in rules.compiled.rules for clause in (rule.clause, *_QUOTED.findall(rule.text))}
    for clause in rules.clauses.values():
        if clause.number not in used:
            yield Finding("dead", (clause.number,), f"{clause.number} is declared in {clause.file}, but has no rule.")


def unsearched(uncompared: Collection[str], fired: Collection[str]) -> Iterator[Finding]:
    """Yield each of these clauses that is not on the list of those that the search does not compare."""
    for clause in sorted({*uncompared} - reach.listed().keys()):
        summary = f"{clause} was not compared, and is not listed as such: {reach.reason(clause, fired)}."
        yield Finding("unsearched", (clause,), summary)


def overruled(events: Collection[Event], among: Collection[str]) -> Iterator[Finding]:
    """Yield each of these clauses, and each of their permissions, that applied somewhere and had effect nowhere."""

    def winners(clause: str, topic: str | None = None) -> list[str]:
        return sorted({e[2] for e in events if e[0] == "beats" and e[3] == clause and topic in (None, e[1])})

    dead = {clause for clause in among if ("applies", clause) in events and ("prevails", clause) not in events}
    for clause in sorted(dead):
        by = winners(clause)
        summary = (
            f"{clause} has no effect: wherever the search met it, it gives way to {listed(by) or 'another clause'}."
        )
        yield Finding("dead", (clause,), summary, about=tuple(by))
    for _, topic, clause in sorted(event for event in events if event[0] == "permits"):
        if clause in among and clause not in dead and ("opens", topic, clause) not in events:
            by = winners(clause, topic)
            why = f"it gives way to {listed(by)}" if by else "another clause forbids the same thing"
            summary = f"The permission of {clause} on {topic} has no effect: wherever the search met it, {why}."
            yield Finding("dead", (clause,), summary, about=(topic, *by))


def acknowledged(finding: Finding, rules: RuleBase) -> Finding:
    """Return a finding with the interpretation that accepts it: by saying so, or by overriding the dead clause."""
    for rule in rules.compiled.rules:
        if rule.interpretation and (predicate(rule) == "acknowledges" or _ranks(rule)):
            words = [text or word for text, word in _ARGUMENT.findall(rule.text.partition(" :- ")[0])][1:]
            if not _ranks(rule):
                accepts = set(words) <= {finding.kind, *finding.clauses, *finding.about}
            else:
                winner, loser = words[1:3] if predicate(rule) == "overrides" else words[:2]
                accepts = finding.kind == "dead" and (loser,) == finding.clauses and winner in finding.about
            if accepts:
                return replace(finding, acknowledged_by=rule.interpretation)
    return finding
