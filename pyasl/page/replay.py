"""The situations that a game has passed through, kept so that one more line does not replay the rest."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate

from pyasl.asp.rulebase import rule_base
from pyasl.base.cache import digest
from pyasl.map.lattice import Hex
from pyasl.map.model import Map
from pyasl.model.script import Ask, Case, Declare, Script, Statement
from pyasl.model.situation import Location, Situation, Unit
from pyasl.referee.referee import Trail, rule_on
from pyasl.referee.ruling import Ruling
from pyasl.referee.secrets import Secrets

_MOST_KEPT = 4000


@dataclass(frozen=True)
class Moment:
    """A true situation, and each side's view of it."""

    true: Situation
    told: dict[object, list[Ruling]] = field(default_factory=dict, compare=False)  # of the `do` that left it
    _views: dict[str | None, Situation] = field(default_factory=dict, compare=False)

    def known(self, side: str | None) -> Situation:
        """Return the situation as a side knows it."""
        if side not in self._views:
            self._views[side] = Secrets(side, rule_base()).view(self.true)
        return self._views[side]


_kept: OrderedDict[bytes, Moment] = OrderedDict()


@lru_cache
def opposed(side: str | None, nation: str | None) -> bool:
    """Return whether a nation's counters are a side's enemies, by whether the rules keep its secrets from that side."""
    if side is None or side == nation:
        return side != nation
    sample = Unit("", "squad", Location(Hex(0, 1)), nation, states=frozenset({"hidden"}))
    return bool(Secrets(side, rule_base()).withheld(Situation(Map.sketch()), [sample]))


class Game:
    """What one case states and does. A moment is kept under a digest of every line that leads to it."""

    def __init__(self, script: Script, case: Case, ground: object) -> None:
        """`ground` stands for whatever chose the map."""
        self._script, self._case = script, case
        self.log = [each for each in case.statements if not isinstance(each, Ask) or each.roll]
        lines = script.source.text.split("\n")
        said = (f"{each.span.line} {lines[each.span.line - 1]}".encode() for each in self.log)
        first = digest(repr((ground, case.map.columns, case.map.rows)).encode())
        self._keys = list(accumulate(said, lambda key, line: digest(key + line), initial=first))

    def recalled(self, length: int) -> Moment | None:
        """Return the moment after so many statements of the log, if it is kept."""
        if moment := _kept.get(self._keys[length]):
            _kept.move_to_end(self._keys[length])
        return moment

    def after(self, length: int) -> Moment:
        """Return the moment after so many statements of the log. Raise InputError if they have a mistake."""
        if moment := self.recalled(length):
            return moment
        # A counter or terrain may clash with any that came before, so only actions and settings go on from a moment.
        start = length
        while start and not self.recalled(start) and isinstance(self.log[start - 1], Ask | Declare):
            start -= 1
        base = self.recalled(start)
        start *= base is not None
        trail = self._ruled(self.log[start:length], base, None)[1]
        for index in range(start, length):
            if isinstance(each := self.log[index], Ask):
                self.keep(index + 1, trail.after[each.span.line])
        assert trail.end
        return self.keep(length, trail.end)

    def rule(self, length: int, asks: Sequence[Ask], side: str | None) -> tuple[list[Ruling], Situation]:
        """Return a side's rulings at that point of the log, and the true situation that they leave."""
        rulings, trail = self._ruled(asks, self.after(length), side)
        assert trail.end
        return rulings, trail.end

    def keep(self, length: int, situation: Situation) -> Moment:
        """Return the moment at that point of the log, which has this situation."""
        moment = _kept.setdefault(self._keys[length], Moment(situation))
        while len(_kept) > _MOST_KEPT:
            _kept.popitem(last=False)
        return moment

    def _ruled(self, lines: Sequence[Statement], base: Moment | None, side: str | None) -> tuple[list[Ruling], Trail]:
        script = Script(self._script.source, (replace(self._case, statements=tuple(lines)),), ())
        trail = Trail(base.true if base else None)
        return rule_on(script, rule_base(), side, house_rules=False, trail=trail), trail
