"""Terms in a player's words."""

from collections.abc import Iterable, Mapping

from pyasl.engine.terms import Compound, Quoted, Term
from pyasl.language.script import location_name
from pyasl.language.situation import Location
from pyasl.map.lattice import Hex, Hexside, Vertex
from pyasl.map.model import Map

_SPELLINGS = {"open_ground": "Open Ground", "half_squad": "half-squad", "cavalry": "Cavalry", "infantry": "Infantry"}


class Wording:
    """Names for the places of one map and the counters on it."""

    def __init__(self, board: Map, names: Mapping[Compound, str]) -> None:
        self._map = board
        self._names = names

    def say(self, term: Term, style: str | None = None) -> str:
        """Return a term as text. The style `+` signs a number, and `halves` reads it as half points."""
        match term:
            case int():
                return f"{term:+d}" if style == "+" and term else str(points(term) if style == "halves" else term)
            case Quoted():
                return term
            case str():
                return _SPELLINGS.get(term, term.replace("_", " "))
            case Hex():
                return self._map.name(term) if term in self._map else "off the map"
            case Hexside() | Vertex():
                return "-".join(map(self.say, term))
            case Location():
                return location_name(self._map, term)
            case Compound():
                return self._names.get(term) or f"{self.say(term.name)} ({self.say(term.arguments)})"
        return ", ".join(map(self.say, term))


def points(halves: int) -> int | float:
    """Return a number of half points as whole ones."""
    return halves / 2 if halves % 2 else halves // 2


def listed(words: Iterable[str], last: str = "and") -> str:
    """Return words as a list in prose."""
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final
