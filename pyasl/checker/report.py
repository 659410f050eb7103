"""What a check finds and what it searched, as data, text and JSON."""

import json
import textwrap
from dataclasses import asdict, dataclass
from typing import Literal

from pyasl.base.errors import printable

Kind = Literal["conflict", "gap", "dead", "reference", "cycle", "setup", "unsearched"]

CASES = "cases"  # the topic under which the shipped cases are counted

_FORMAT = 1
_WIDTH = 110
_METHOD = (
    "Within each frame the solver tries every combination of options. The shipped cases are only a sample, "
    "asked again with the changes that bring rival rules together, and nothing else is tried. "
    "Where a road, vehicle or wreck combines with other terrain on a line, the line's artwork is approximate."
)


@dataclass(frozen=True)
class Finding:
    """One fault in the rules."""

    kind: Kind
    clauses: tuple[str, ...]
    summary: str
    witness: str | None = None  # a script whose last question shows it
    readings: tuple[str, ...] = ()  # what each clause says there
    about: tuple[str, ...] = ()  # words of the rules that an interpretation can acknowledge it by
    acknowledged_by: str | None = None


@dataclass(frozen=True)
class Topic:
    """How much of one topic was searched."""

    name: str
    spaces: tuple[str, ...]
    frames: int
    situations: int  # combinations of choices, those that the rules reject as impossible included
    hexes: int  # the most that any one frame names
    seconds: float  # of processor time


@dataclass(frozen=True)
class Searched:
    """What an all-clear covers."""

    complete: bool
    topics: tuple[Topic, ...]
    units: tuple[str, ...]
    interpretations: bool
    special_rules: tuple[str, ...]
    frames_left: int  # not searched: time or memory ran out, or the patch did not fit on the map
    unfired: tuple[str, ...]  # clauses that fired in no situation searched
    uncompared: tuple[str, ...]  # clauses that fired, but gave nothing that can be seen to conflict
    unconfirmed: tuple[str, ...]  # clashes within the rules that no ruling showed
    limits: tuple[str, ...]  # rules that are declared not covered, and were met
    compared: int = 0  # how many clauses or special rules fired and were compared
    new_rules: int = 0  # how many rules the index of cases has never seen


@dataclass(frozen=True)
class Report:
    """The result of a check."""

    findings: tuple[Finding, ...]
    acknowledged: tuple[Finding, ...]
    searched: Searched


def to_json(report: Report) -> str:
    """Return a report as JSON."""

    def plain(finding: Finding) -> dict[str, object]:
        data = {"kind": finding.kind, "clauses": finding.clauses, "summary": finding.summary}
        by = {"interpretation": finding.acknowledged_by} if finding.acknowledged_by else {}
        return {**data, "witness": finding.witness, **by}

    searched = {"method": _METHOD, **asdict(report.searched)}
    searched["topics"] = [{key: each[key] for key in each if key != "seconds"} for each in searched["topics"]]
    findings, acknowledged = ([*map(plain, each)] for each in (report.findings, report.acknowledged))
    data = {"format": _FORMAT, "findings": findings, "acknowledged": acknowledged, "searched": searched}
    return json.dumps(data, indent=2)


def to_text(report: Report) -> str:
    """Return a report for a terminal: the findings, what was searched, and the verdict."""
    lines = []
    for finding in report.findings:
        lines += _wrapped(f"{finding.kind.upper()}: {finding.summary}")
        lines += (line for reading in finding.readings for line in _wrapped(reading, "  "))
        lines += [*(f"    | {line}" for line in (finding.witness or "").splitlines()), ""]
    for finding in report.acknowledged:
        lines += _wrapped(f"Acknowledged by {finding.acknowledged_by}: {finding.summary}")
    lines += [""] * bool(report.acknowledged)
    return "\n".join(map(printable, [*lines, *_coverage(report.searched), "", verdict(report)]))


def _coverage(searched: Searched) -> list[str]:
    lines = _wrapped(f"Searched: {_METHOD}") if searched.topics else ["Searched: no special rule, or no frame."]
    for topic in searched.topics:
        size = f"{topic.frames} frames of up to {topic.hexes} hexes, {topic.situations:.0e} combinations"
        size = f"{topic.frames} questions, {topic.situations} situations" if topic.name == CASES else size
        lines += _wrapped(f"{topic.name} ({size}): {'; '.join(topic.spaces)}.", "  ")
    lines += [f"Fired and compared: {searched.compared} clauses."] * (
        bool(searched.topics) and not searched.special_rules
    )
    for heading, names in (
        ("Units", searched.units),
        ("Special rules", searched.special_rules),
        ("Could not fire in this search", searched.unfired),
        ("Fired, but gave nothing to compare", searched.uncompared),
        ("Unsettled in the rules, but in no ruling that was tried", searched.unconfirmed),
        ("Met, and declared not covered", searched.limits),
    ):
        lines += _wrapped(f"{heading}: {', '.join(names)}.") if names else []
    return lines


def verdict(report: Report) -> str:
    """Return a report in a sentence or two."""
    count, searched = len(report.findings), report.searched
    found = f"{count or 'No'} finding{'s' * (count != 1)}"
    if searched.complete:
        return f"{found} in what was searched."
    left = (
        f"{searched.frames_left} frames or questions were not searched"
        if searched.frames_left
        else "some were not replayed"
    )
    return f"INCOMPLETE: time, memory or room on the map ran out. {found} so far, and {left}."


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=indent, subsequent_indent=f"{indent}  ", break_on_hyphens=False)
