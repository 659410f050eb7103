"""Count the dice down the tree of rolls that the rules give. See rules/schema/attempts.lp."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import product

from pyasl.asp.solver import World
from pyasl.model.terms import atom

GOALS = ("opens/2", "calls/4", "leads/4", "marks/3")
_FACES = range(1, 7)
_WAYS = {  # how many of the equally likely throws make each roll
    "two": Counter(atom("dr", colored + white, colored == white) for colored, white in product(_FACES, _FACES)),
    "pair": Counter(atom("dice", colored, white) for colored, white in product(_FACES, _FACES)),
    "one": Counter(atom("die", face) for face in _FACES),
}


class Tree:
    """The rolls of one attempt."""

    def __init__(self, attempt: str) -> None:
        self.attempt = attempt
        self.start = ""
        self.calls: dict[str, tuple[str, str]] = {}
        self.leads: dict[tuple[str, str], str] = {}
        self.marks: defaultdict[str, set[str]] = defaultdict(set)  # from a mark to the stages that have it
        self._counted: dict[str, Counter[str]] = {}

    def chance(self, mark: str) -> Fraction:
        """Return the exact chance of passing through a stage with this mark."""
        marked = self.marks.get(mark, ())

        @cache
        def onward(stage: str) -> Fraction | int:
            if stage in marked or stage not in self.calls:
                return int(stage in marked)
            nexts = self._nexts(stage)
            total = sum(chance * count for each, count in nexts.items() if (chance := onward(each)))
            return total and Fraction(total, nexts.total())

        return Fraction(onward(self.start))

    def _nexts(self, stage: str) -> Counter[str]:
        """Return how many of the throws at a stage lead to each next one."""
        if stage not in self._counted:
            nexts = self._counted[stage] = Counter()
            for roll, count in _WAYS[self.calls[stage][1]].items():
                nexts[self.leads[stage, roll]] += count
        return self._counted[stage]


def trees(world: World) -> dict[str, Tree]:
    """Return the tree of each attempt that goes ahead."""
    found = {attempt: Tree(attempt) for attempt, _ in world.raw("opens")}

    def rows(predicate: str) -> Iterator[tuple[Tree, Sequence[str]]]:
        return ((found[attempt], rest) for attempt, *rest in world.raw(predicate) if attempt in found)

    for tree, (stage,) in rows("opens"):
        tree.start = stage
    for tree, (stage, slot, dice) in rows("calls"):
        tree.calls[stage] = slot, dice
    for tree, (stage, roll, following) in rows("leads"):
        tree.leads[stage, roll] = following
    for tree, (stage, mark) in rows("marks"):
        tree.marks[mark].add(stage)
    return found
