"""A whole check: search the frames and the shipped cases, replay what they turn up, and say what was covered."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from pyasl.asp.rulebase import RuleBase, rule_base
from pyasl.checker import declarations, reach, scenario, spaces, workers
from pyasl.checker.planning import Job
from pyasl.checker.report import Finding, Report, Searched, Topic
from pyasl.checker.sampling import Sampling
from pyasl.checker.search import UNSETTLED, Event
from pyasl.checker.spaces import Frame
from pyasl.checker.workers import Workers
from pyasl.language.source import Source, from_text

Progress = Callable[[str, int, int], None]  # the stage, how much of it is done, and of how much

SECONDS = 300.0
_SEARCH_SHARE = 0.9  # of the time; the rest is kept for replaying
_MOST_REPLAYS = 24  # of one event
_KINDS = ("reference", "cycle", "conflict", "gap", "dead", "setup", "unsearched")

Suspect = tuple[Event, list[list[str]]]  # with the scripts that should show it
Done = list[tuple[Frame, workers.Searched]]


def check(
    situation: str | Source | None = None,
    *,
    rules: RuleBase | None = None,
    boards: Sequence[Path] = (),
    seconds: float = SECONDS,
    progress: Progress = lambda stage, done, total: None,
    house_rules: bool = False,
    only: Callable[[Frame], bool] | None = None,
    asking: Callable[[Job], bool] | None = None,
) -> Report:
    """Return the findings in the rule base, or with a situation those of its special rules and set-up.

    Raise InputError if the situation has mistakes, or has a `rules` line and `house_rules` is false.
    `only` narrows the search to some frames, and `asking` to some of the shipped questions. With either, nothing else
    is searched, and no clause is called dead or unsearched.
    """
    start, rules = time.monotonic(), rules or rule_base()
    source = from_text("<text>", situation) if isinstance(situation, str) else situation
    file = scenario.read(source, boards, rules, house_rules) if source else None
    frames = spaces.frames(rules) if only or not asking else []
    frames = [*filter(only, file.frames(frames) if file else frames)]
    misplaced = [*file.setup_faults(rules)] if file else []
    done: Done = []
    cases = Sampling(asking)
    with Workers(rules, boards, start + seconds * _SEARCH_SHARE) as pool:
        for result in pool.run(workers.search, frames):
            done.append(result)
            progress(f"searching {result[0].topic}", len(done), len(frames))
        done = [(frame, result) for frame, result in done if result.situations]
        framed = {event for _, result in done for event in result.events}
        if not file and not pool.late and (asking or not only):
            cases.search(rules, pool, framed, partial(progress, "asking the cases"))
        whole = len(done) == len(frames) and not pool.late
        pool.extend(start + seconds)
        suspects = [*_suspects(done, conclusive=whole and not file)]
        findings, unconfirmed = _replayed(pool, suspects, cases.suspects(), partial(progress, "replaying"))
        witnesses = {fault: text for (fault, _), text in pool.run(workers.shrink, misplaced)}
    findings += (replace(fault, witness=witnesses.get(fault)) for fault, _ in misplaced)
    findings += file.faults if file else [*declarations.references(rules), *declarations.cycles(rules)]
    names = set(file.names()) if file else reach.required(rules)
    fired = cases.fired() | {event[1] for event in framed if event[0] in ("applies", "prevails")}
    compared = cases.compared(rules, framed)
    if whole and not only and not asking:
        among = names if file else rules.clauses
        prevailed = {event for event in cases.tried.events if event[0] == "prevails"}
        for events in _events(done).values():
            findings += declarations.overruled({*events, *prevailed}, among)
        if not file and _interpreted(rules):
            findings += (*declarations.unused(rules), *declarations.unsearched(names - compared, fired))
    judged = [declarations.acknowledged(finding, rules) for finding in _merged(findings)]
    searched = Searched(
        complete=whole and not pool.late,
        topics=(*_topics(done), *cases.topics()),
        units=tuple(sorted({kind for frame, _ in done for kind in frame.units})),
        interpretations=_interpreted(rules),
        special_rules=tuple(sorted(names) if file else ()),
        frames_left=len(frames) - len(done) + cases.left,
        unfired=tuple(sorted(names - fired)),
        uncompared=tuple(sorted(names & fired - compared)),
        unconfirmed=tuple(sorted(unconfirmed)),
        limits=tuple(sorted({event[1] for event in (*framed, *cases.tried.events) if event[0] == "limit"})),
        compared=len(names & compared),
        new_rules=cases.new_rules,
    )
    return Report(
        tuple(each for each in judged if not each.acknowledged_by),
        tuple(each for each in judged if each.acknowledged_by),
        searched,
    )


def _replayed(
    pool: Workers, framed: Sequence[Suspect], tried: Sequence[Suspect], progress: Callable[[int, int], None]
) -> tuple[list[Finding], set[str]]:
    """Return the findings that the referee bears out, and the names of the events that it does not."""
    findings, seen, confirmed = [], set(), set()
    replays = chain(pool.run(workers.confirm, framed), pool.run(workers.confirm_tried, tried))
    for number, ((event, _), finding) in enumerate(replays, 1):
        seen.add(event)
        if finding:
            findings.append(finding)
            confirmed.add(event)
        progress(number, len(framed) + len(tried))
    return findings, {f"{event[0]} ({' '.join(event[1:])})" for event in seen - confirmed}


def _interpreted(rules: RuleBase) -> bool:
    return any(rule.interpretation for rule in rules.compiled.rules)


def _events(done: Done) -> dict[tuple[str, ...], dict[Event, list[list[str]]]]:
    """Return, for each set of special rules, its events with their scripts."""
    found: defaultdict[tuple[str, ...], dict[Event, list[list[str]]]] = defaultdict(dict)
    for frame, result in done:
        for event, scripts in result.events.items():
            found[frame.opening].setdefault(event, []).extend(scripts)
    return found


def _suspects(done: Done, conclusive: bool) -> Iterator[Suspect]:
    """Yield each event that is a finding if it replays, with its shortest scripts."""
    for events in _events(done).values():
        for event, scripts in sorted(events.items()):
            futile = event[0] == "offers" and conclusive and ("succeeds", *event[1:]) not in events
            if futile or event[0] in UNSETTLED:
                yield event, sorted(scripts, key=lambda parts: (len(parts), len("".join(parts)), parts))[:_MOST_REPLAYS]


def _merged(findings: Iterable[Finding]) -> list[Finding]:
    """Return one conflict or gap for each set of clauses, with the shortest witness, and every other finding once."""
    first: dict[object, Finding] = {}
    for finding in sorted(findings, key=lambda each: (len(each.witness or ""), each.witness or "")):
        by_clauses = finding.kind in ("conflict", "gap") and finding.clauses
        first.setdefault((finding.kind, finding.clauses if by_clauses else finding.summary), finding)
    return sorted(first.values(), key=lambda each: (_KINDS.index(each.kind), each.clauses, each.summary))


def _topics(done: Done) -> Iterator[Topic]:
    for name in sorted({frame.topic for frame, _ in done}):
        frames, results = zip(*((frame, result) for frame, result in done if frame.topic == name), strict=True)
        yield Topic(
            name,
            tuple(dict.fromkeys(frame.about for frame in frames)),
            len(frames),
            sum(result.situations for result in results),
            max(frame.size for frame in frames),
            sum(result.seconds for result in results),
        )
