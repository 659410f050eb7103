"""Have the referee go through a script with no proofs, and see which rules fire and what they disagree on."""

import re
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextvars import Context
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import clingo

from pyasl.asp import solver
from pyasl.asp.compiled import SEPARATOR, Rule
from pyasl.asp.given import Given
from pyasl.asp.rulebase import RuleBase
from pyasl.asp.solver import World
from pyasl.asp.staging import Stages, Statement
from pyasl.checker import claims
from pyasl.checker.claims import FATE, MAP, Rivalry
from pyasl.checker.search import Event, probe
from pyasl.game.scene import Mistake
from pyasl.language.parser import parse
from pyasl.language.source import from_text
from pyasl.model.script import Ask, apply
from pyasl.model.situation import Situation
from pyasl.model.store import term_of
from pyasl.model.terms import Fact
from pyasl.referee.referee import decided

_SHOWN = {
    "gap/3": """#show _event(gap, Topic, Key) : gap(Topic, It, Key), not not_covered(_, _),
        #sum { -1 : affects(Topic, It, none); 1, Part : affects(Topic, It, Part), Part != none } >= 0.""",
    "not_covered/2": "#show _event(limit, Rule) : not_covered(_, Rule).",
}
_SUSPECT = ("conflict", "gap", "effects", "leaves", "twice")
_FIELDS = {"field": 2, "outcome": 1, "answer": 1}  # how many of the arguments name the field
_IDLE = "ask terrain R21"  # a hex that a sketch and the built-in map both have
_MOST_KEPT = 400  # solves
_NO_PROOF = Rule(0, "", 0, "", "", None, (), (), (), "saying", None, "...", (), None, (), ())


class Grounding(NamedTuple):
    """A ground program, to which more can be added."""

    control: clingo.Control
    given: Given
    rules: frozenset[int]  # the ids of those in it
    names: frozenset[str]  # of the predicates that they read


class Solve(NamedTuple):
    """One grounding, and what came of it."""

    facts: frozenset[Fact]
    goals: tuple[str, ...]
    worlds: list[World]
    fired: frozenset[int]  # the ids of the rules that speak for a clause or make a claim
    events: frozenset[Event]
    fates: Mapping[tuple[str, str], str]  # from a piece and what becomes of it, to the clause
    seconds: float
    grounding: Grounding | None = None  # only if it was asked for


@dataclass
class Watch:
    """What the last line of a script brought about."""

    before: Situation
    solves: list[Solve] = field(default_factory=list)
    events: set[Event] = field(default_factory=set)
    seconds: float = 0.0  # of processor time

    @property
    def fired(self) -> set[int]:
        """The rules that fired in any of its solves."""
        return {number for each in self.solves for number in each.fired}


class _Anything(dict[str, list[tuple[Rule, list[str]]]]):
    """Firings by which every atom has one blank reason, since a verdict may quote its first."""

    def __contains__(self, atom: object) -> bool:
        return True

    def __missing__(self, atom: str) -> list[tuple[Rule, list[str]]]:
        return [(_NO_PROOF, [])]


class _Kept(Stages):
    """Stages that hand over each program that they ground."""

    def __init__(self, layers: list[list[Rule]], goals: tuple[str, ...], kept: list[Grounding]) -> None:
        rules = [rule for layer in layers for rule in layer]
        heads = {_statement(rule).head for rule in rules}
        probes = [watcher for rule in rules if (watcher := _firing(rule))]
        probes += (_watcher(head) for head in sorted(heads) if "_says/" in head)
        probes += (_showing(text, head) for head, text in _SHOWN.items() if head in heads)
        super().__init__([[*map(_statement, layer)] for layer in layers], probes, goals)
        self._ids, self._kept = frozenset(rule.id for rule in rules), kept

    def ground(self, control: clingo.Control, facts: Given) -> None:
        super().ground(control, facts)
        self._kept[:] = [Grounding(control, facts, self._ids, frozenset(self._names_read))]


class _Probed(RuleBase):
    """The rule base with the probes in place of its traces."""

    def __init__(self, rules: RuleBase) -> None:
        vars(self).update(vars(rules))
        self.latest: list[Grounding] = []
        self.stages = lru_cache(maxsize=256)(
            lambda given, goals, _: _Kept(self.layers(given, goals), goals, self.latest)
        )


_statements: dict[str, Statement] = {}
_firings: dict[tuple[int, str], Statement | None] = {}


def _statement(rule: Rule) -> Statement:
    return _statements.get(rule.text) or _statements.setdefault(rule.text, Statement.of(rule))


def _firing(rule: Rule) -> Statement | None:
    """Return the probe that tells when a rule fires, and for whom or to what effect."""
    if (key := (rule.id, rule.text)) not in _firings:
        head, body = claims.head_and_body(rule)
        told = head if claims.predicate(rule) in claims.EFFECTS else rule.variables[0] if claims.speaks(rule) else 0
        shown = f"#show _fired({rule.id},{SEPARATOR},{told}) : {body}."
        _firings[key] = _statement(rule)._replace(traces=shown) if is_watched(rule) else None
    return _firings[key]


def suspicious(events: Collection[Event]) -> set[Event]:
    """Return the events that may be findings. A clause at odds with itself may only echo a conflict of two."""
    found = {event for event in events if event[0] in _SUSPECT}
    echoes = {event for event in found if event[0] == "twice" or (event[0] == "conflict" and event[2] == event[3])}
    return found - echoes if any(event[0] == "conflict" for event in found - echoes) else found


def is_watched(rule: Rule) -> bool:
    """Return whether a rule speaks for a clause or makes a claim."""
    return bool(rule.clause or claims.claims_of(rule))


def _showing(text: str, head: str) -> Statement:
    return Statement("", text, head, frozenset(), frozenset())


@lru_cache(maxsize=256)
def _watcher(says: str) -> Statement:
    text = re.sub(r"%.*", "", probe("watch")).replace(" KEY", ", Key" if says.endswith("/4") else "")
    return _showing(re.sub(r"\btopic(?=\b|_)", says.partition("_says/")[0], text), says)


class Watcher:
    """Goes through scripts. One that starts as another did costs little for the lines that they share."""

    def __init__(self, rules: RuleBase) -> None:
        self.rules, self.rivalry = rules, Rivalry(rules)
        self._probed, self.solved = _Probed(rules), 0  # how many solves have been made
        self._solves: dict[tuple[frozenset[Fact], tuple[str, ...]], Solve] = {}

    def watch(self, lines: Sequence[str], keep: bool = False) -> Watch | None:
        """Return what a script's last line brings about, with its groundings if `keep`; or None for a mistake."""
        script = parse(from_text("<search>", "\n".join(lines)), ())
        if script.problems:
            return None
        (case,) = script.cases
        situation, watch = Situation(case.map), None
        dealt: dict[tuple[str, str], str] = {}
        for statement in case.statements:
            if not isinstance(statement, Ask):
                situation = apply(situation, statement)
                continue
            watch, start = Watch(situation), time.process_time()
            try:
                situation = self._after(watch, statement, keep and statement is case.statements[-1])
            except Mistake:
                return None
            except (LookupError, ValueError, StopIteration):  # a verdict looked for something in its proof
                if statement is not case.statements[-1]:
                    return None
            for each in watch.solves:
                watch.events |= each.events
                dealt |= each.fates
            watch.events |= _contradictions(situation, dealt) - _contradictions(watch.before, dealt)
            watch.seconds = time.process_time() - start
        return watch

    def before(self, lines: Sequence[str]) -> Situation | None:
        """Return the situation that a script's last line is about, or None if those above it have a mistake."""
        return watch.before if (watch := self.watch([*lines[:-1], _IDLE])) else None

    def _after(self, watch: Watch, ask: Ask, keep: bool) -> Situation:
        def listen(_: RuleBase, facts: list[Fact], goals: tuple[str, ...]) -> list[World]:
            stated = frozenset(facts)
            if watch.solves and (last := watch.solves[-1]).goals == goals and last.facts <= stated:
                if last.facts == stated:
                    return last.worlds
                watch.solves.pop()  # it only asked for something to be measured
            watch.solves.append(self.solve(stated, goals, keep))
            return watch.solves[-1].worlds

        token = solver.listener.set(listen)
        try:
            return decided(watch.before, self.rules, ask).after or watch.before
        finally:
            solver.listener.reset(token)

    def solve(self, facts: frozenset[Fact], goals: tuple[str, ...], keep: bool = False) -> Solve:
        """Return what comes of one grounding."""
        if keep or (facts, goals) not in self._solves:
            if len(self._solves) > _MOST_KEPT:
                self._solves.clear()
            start, self.solved = time.process_time(), self.solved + 1
            # In a context of its own nothing listens, and nothing is kept on disk.
            worlds = Context().run(solver.solve, self._probed, facts, goals, goals)
            fired, events, fates = set[int](), set[Event](), dict[tuple[str, str], str]()
            for world in worlds:
                vars(world)["firings"] = _Anything()
                self._read(world, fired, events, fates)
                events.update(_doubled(world, goals))
            seconds = time.process_time() - start
            self._solves[facts, goals] = Solve(
                facts, goals, worlds, frozenset(fired), frozenset(events), fates, seconds
            )
        return self._solves[facts, goals]._replace(grounding=self._probed.latest.pop() if keep else None)

    def _read(self, world: World, fired: set[int], events: set[Event], fates: dict[tuple[str, str], str]) -> None:
        seen = {tuple(part.strip('"') for part in claims.parts_of(each)[1:]) for each in world.atoms("_event")}
        events.update((*each[:2], *sorted(each[2:])) if each[0] == "conflict" else each for each in seen)
        beaten = {(each[1], each[3]) for each in seen if each[0] == "beats"}
        dealt: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
        for record in world.atoms("_fired"):
            number, _, told = record[len("_fired(") : -1].partition(f",{SEPARATOR},")
            fired.add((rule := self.rules.rule(int(number))).id)
            clause, name = rule.clause or MAP, claims.predicate(rule)
            if claims.speaks(rule):
                clause = (claims.parts_of(told)[1] if name in claims.EFFECTS else told).strip('"')
                events.add(("speaks", clause))
            events.add(("applies", clause))
            if (name.removesuffix("_says"), clause) not in beaten:
                events.add(("prevails", clause))
                for claim in claims.claims(told) if name in claims.EFFECTS else ():
                    if claim.topic == FATE:
                        dealt[claim.subject].add(
                            (
                                claim.value,
                                self.rivalry.dealer(claim.value) if clause == MAP and name != "next_says" else clause,
                            )
                        )
        for piece, found in dealt.items():
            fates.update(((piece, fate), clause) for fate, clause in sorted(found))
            for (fate, clause), (other_fate, other) in combinations(sorted(found), 2):
                settled = clause == other or MAP in (clause, other) or self.rivalry.ranked(FATE, clause, other)
                if (fate, other_fate) in claims.opposed() and not settled:
                    events.add(("effects", fate, other_fate, clause, other))


def _doubled(world: World, goals: tuple[str, ...]) -> Iterator[Event]:
    """Yield an event for each field of the answer that has two values, though no topic is unsettled."""
    for name in (each for goal in goals if (each := goal.partition("/")[0]) in _FIELDS and not world.atoms("doubt")):
        keys = [row[: _FIELDS[name]] for row in world.raw(name)]
        yield from (("twice", key[-1]) for key in keys if keys.count(key) > 1 and not key[-1].startswith("item("))


def _contradictions(situation: Situation, dealt: Mapping[tuple[str, str], str]) -> set[Event]:
    """Return an event for each two statuses of a piece that exclude each other, with the clauses that gave them."""
    return {
        ("leaves", *pair, *(dealt.get((term_of(piece).text, state), MAP) for state in pair))
        for piece in situation.pieces
        for pair in combinations(sorted(piece.states), 2)
        if pair in claims.exclusive()
    }
