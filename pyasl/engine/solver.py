"""Run clingo on some facts, and collect what holds in each possible world."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import clingo

from pyasl.engine.compiled import RECORD, SEPARATOR, Pattern, Rule
from pyasl.engine.rulebase import RuleBase
from pyasl.engine.terms import Fact, Term, atom, decode

MAX_WORLDS = 256


class World:
    """One answer set: the rows of the goals, and of the rules that fired."""

    def __init__(self, rules: RuleBase, shown: str) -> None:
        self._rules = rules
        self._rows: defaultdict[str, list[list[str]]] = defaultdict(list)
        for record in f",{shown[1:-1].rstrip(',')}".split(f",{RECORD}(")[1:]:
            name, *fields = record[:-1].split(f",{SEPARATOR},")
            self._rows[name].append(fields)

    def raw(self, predicate: str) -> list[list[str]]:
        """Return the arguments of each atom of a goal, as text."""
        return self._rows.get(predicate, [])

    def rows(self, predicate: str) -> list[tuple[Term, ...]]:
        """Return the arguments of each atom of a goal, in a fixed order."""
        return [tuple(map(decode, fields)) for fields in sorted(self.raw(predicate))]

    def answer(self) -> dict[str, Term]:
        """Return the fields of the goal answer/2."""
        return {row[0]: row[1] for row in self.rows("answer")}

    def atoms(self, predicate: str) -> list[str]:
        """Return each atom of a goal, in a fixed order."""
        return [f"{predicate}({','.join(fields)})" for fields in sorted(self.raw(predicate))]

    @cached_property
    def firings(self) -> dict[str, list[tuple[Rule, list[str]]]]:
        """For each atom, the rules that derived it, each with its variables' values and then its premises."""
        firings = defaultdict(list)
        for number in sorted(int(name) for name in self._rows if name.isdigit()):
            rule = self._rules.rules[number]
            for head, *rest in sorted(self._rows[str(number)]):
                firings[head].append((rule, rest))
        return firings


def solve(rules: RuleBase, facts: Iterable[Fact], goals: tuple[str, ...], traced: bool = True) -> list[World]:
    """Return a world for each way of settling the unstated facts: at most one more than MAX_WORLDS."""
    given: set[Pattern] = set()
    lines = []
    for name, *arguments in facts:
        given.add((f"{name}/{len(arguments)}", *(each if type(each) is str else None for each in arguments)))
        lines.append(atom(name, *arguments))
    control = clingo.Control([f"--models={MAX_WORLDS + 1}", "--warn=none"])
    control.add(rules.program(frozenset(given), goals, traced) + ".".join([*lines, ""]))
    control.ground()
    with control.solve(yield_=True) as models:
        # One string for the whole model: clingo's Python objects are ten times slower to walk.
        return [World(rules, str(clingo.Tuple_(list(model.symbols(shown=True))))) for model in models]
