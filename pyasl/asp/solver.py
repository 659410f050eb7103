"""Run clingo on some facts, and collect what holds in each possible world."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from functools import cached_property

import clingo

from pyasl.asp.compiled import RECORD, SEPARATOR, Rule
from pyasl.asp.given import Given
from pyasl.asp.memo import recalled
from pyasl.asp.rulebase import RuleBase
from pyasl.model.terms import Fact, Term, atom, decode, encode

MAX_WORLDS = 256
_BETWEEN = "_n"


def _term_pattern(depth: int) -> str:
    """Return a regular expression for one printed term, nested at most this deep."""
    inner = r"[^()]*+"
    for _ in range(depth):
        inner = rf"[^()]*+(?:\({inner}\)[^()]*+)*+"
    return rf'(?=[^,)])[^(),]*+(?:\({inner}\)"?)?+'  # a clause's name can end in a bracket


_TERM = re.compile(_term_pattern(12))


class World:
    """One answer set: the rows of the goals, and of the rules that fired."""

    def __init__(self, rules: RuleBase, goals: tuple[str, ...], shown: str) -> None:
        self._rules = rules
        self._goals = {goal.partition("/")[0]: goal for goal in goals}
        self._atoms: defaultdict[str, list[str]] = defaultdict(list)
        self._subjects: dict[str, defaultdict[str, list[list[str]]]] = {}
        for printed in sorted(shown[1:-1].split(f",{_BETWEEN},")):
            self._atoms[printed[: printed.find("(")]].append(printed)

    def raw(self, predicate: str) -> list[tuple[str, ...]]:
        """Return the arguments of each atom of a goal, as text, in a fixed order."""
        arity, start = int(self._goals[predicate].partition("/")[2]), len(predicate) + 1
        rows = (_TERM.findall(printed, start) for printed in self.atoms(predicate))
        return [tuple(row) for row in rows if len(row) == arity]

    def rows(self, predicate: str) -> list[tuple[Term, ...]]:
        """Return the arguments of each atom of a goal, in a fixed order."""
        return [tuple(map(decode, fields)) for fields in self.raw(predicate)]

    def rows_about(self, predicate: str, subject: Term) -> list[tuple[Term, ...]]:
        """Return the further arguments of each atom of a goal whose first argument is this one, in a fixed order."""
        if predicate not in self._subjects:
            self._subjects[predicate] = defaultdict(list)
            for first, *rest in self.raw(predicate):
                self._subjects[predicate][first].append(rest)
        return [tuple(map(decode, fields)) for fields in self._subjects[predicate].get(encode(subject), ())]

    def answer(self) -> dict[str, Term]:
        """Return the fields of the goal answer/2."""
        return {row[0]: row[1] for row in self.rows("answer")}

    def atoms(self, predicate: str) -> list[str]:
        """Return each atom of a goal, in a fixed order."""
        return self._atoms.get(predicate, [])

    @cached_property
    def firings(self) -> dict[str, list[tuple[Rule, list[str]]]]:
        """For each atom, the rules that derived it, each with its variables' values and then its premises."""
        firings = defaultdict(list)
        records = (record[len(RECORD) + 1 : -1].split(f",{SEPARATOR},") for record in self.atoms(RECORD))
        for number, head, *rest in sorted(records, key=lambda fields: int(fields[0])):
            firings[head].append((self._rules.rule(int(number)), rest))
        return firings


# The consistency checker listens here for the facts of a question. Any worlds that it returns stand for clingo's.
Listener = Callable[[RuleBase, list[Fact], tuple[str, ...]], list[World] | None]
listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def solve(rules: RuleBase, facts: Iterable[Fact], goals: tuple[str, ...], traced: tuple[str, ...]) -> list[World]:
    """Return a world for each way of settling the unstated facts: at most one more than MAX_WORLDS.

    The goals, such as "edge/6", can be read from each world, and those in `traced` can be proved.
    """
    stated = list(facts)
    if (listen := listener.get()) and (heard := listen(rules, stated, goals)) is not None:
        return heard

    def problem() -> bytes:
        return rules.digest + repr((goals, traced, sorted(atom(*fact) for fact in stated))).encode()

    return [World(rules, goals, each) for each in recalled(problem, lambda: _models(rules, stated, goals, traced))]


def _models(rules: RuleBase, facts: list[Fact], goals: tuple[str, ...], traced: tuple[str, ...]) -> list[str]:
    given = Given(facts)
    stages = rules.stages(given.patterns, goals, traced)
    control = clingo.Control([f"--models={MAX_WORLDS + 1}", "--warn=none"])
    stages.ground(control, given)
    with control.solve(yield_=True) as models:
        return [_printed(model.symbols(shown=True)) for model in models]


def _printed(symbols: Sequence[clingo.Symbol]) -> str:
    """Return the symbols as one tuple's text. Printing them one by one is five times slower."""
    between = clingo.Function(_BETWEEN)
    spaced = [between] * (2 * len(symbols) + 1)
    spaced[1::2] = symbols
    return f"(,{str(clingo.Tuple_(spaced))[1:-1]},)"
