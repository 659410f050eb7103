"""The facts that the referee would give the rules for each choice in a frame."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextvars import Context
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pyasl.asp import solver
from pyasl.asp.rulebase import RuleBase
from pyasl.asp.solver import World
from pyasl.base.errors import InputError
from pyasl.checker.spaces import Choice, Frame, text_of
from pyasl.language.parser import parse
from pyasl.language.source import from_text
from pyasl.model.script import Case, HouseRules
from pyasl.model.terms import Compound, Fact, Term, compound
from pyasl.referee.referee import rule_on

_PIECES = ("unit", "counter")
_SCREENING = ("placement_barred/1", "no_location/1")  # the search does these itself


class Measured(NamedTuple):
    """What one script gives the rules."""

    rules: RuleBase
    facts: frozenset[Fact]


class _HeardError(Exception):
    """The referee has come to the grounding that was wanted, and need go no further."""


class Gauge:
    """Runs the referee on a frame's scripts as far as their facts, and gives each piece the same term in all."""

    def __init__(self, frame: Frame, rules: RuleBase, boards: Sequence[Path]) -> None:
        self._frame, self._rules, self._boards = frame, rules, boards
        self._terms: dict[object, Compound] = {}
        self._preliminary: dict[object, list[World]] = {}

    def measure(self, choices: Iterable[Choice] = ()) -> Measured | None:
        """Return the facts with these choices made, or None if the language refuses the script."""
        screened: list[Fact] = []

        def listen(rules: RuleBase, facts: list[Fact], goals: tuple[str, ...]) -> list[World] | None:
            if goals[0] in _SCREENING:
                screened.extend(fact for fact in facts if fact[0] in ("clearance", "building_clearance"))
                screened.extend(("mentioned", fact[1]) for fact in facts if fact[0] == "named")
                return [World(rules, goals, "()")]
            if self._frame.until in (None, *(fact[0] for fact in facts)):
                raise _HeardError(rules, facts)
            return self._as_usual(rules, facts, goals)

        script = parse(from_text("<search>", text_of(self._frame.script(choices))), self._boards)
        token = solver.listener.set(listen)
        try:
            rule_on(replace(script, cases=tuple(map(self._with_house_rules, script.cases))), self._rules)
        except InputError:
            return None
        except _HeardError as heard:
            rules, facts = heard.args
            return Measured(rules, frozenset((*self._renamed(facts), *screened)))
        finally:
            solver.listener.reset(token)
        return None

    def _with_house_rules(self, case: Case) -> Case:
        stated = (each for each in case.statements if not isinstance(each, HouseRules))
        return replace(case, statements=(*self._frame.house, *stated))

    def _as_usual(self, rules: RuleBase, facts: list[Fact], goals: tuple[str, ...]) -> list[World]:
        """Return the worlds of an earlier grounding of the question. Choices that only redraw the map share one.

        The acts of a `do` differ in any of their facts, and share none.
        """
        acting = ("underway",) in facts
        telling = (fact for fact in facts if acting or len(fact) < 2 or type(fact[1]) is str or _is_piece(fact[1]))
        key = goals, frozenset(telling)
        if key not in self._preliminary:
            self._preliminary[key] = Context().run(solver.solve, rules, facts, goals, goals)
        return self._preliminary[key]

    def _renamed(self, facts: list[Fact]) -> Iterable[Fact]:
        """Return the facts with each piece numbered by its part in the question, or else by its place."""
        involved = {fact[1] for fact in facts if fact[0] == "involved"}
        sides = {fact[1]: fact[2] for fact in facts if fact[0] == "counter_side"}
        places = {fact[1]: fact[2:] for fact in facts if fact[0] in ("at", "counter")}
        seen: Counter[object] = Counter()
        names = {}
        for term in sorted(places, key=lambda term: term.arguments):
            key = (term.name, None if term in involved else places[term], sides.get(term))
            seen[key] += 1
            names[term] = self._terms.setdefault((key, seen[key]), compound(term.name, len(self._terms)))
        return (tuple(names.get(term, term) if _is_piece(term) else term for term in fact) for fact in facts)


def _is_piece(term: Term) -> bool:
    return type(term) is Compound and term.name in _PIECES
