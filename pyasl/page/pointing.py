"""From where the player points to hexes, hexsides, corners and Locations. Geometry only."""

from dataclasses import dataclass
from math import atan2, hypot, pi, sqrt

from pyasl.map.lattice import Hex, Hexside, Vertex, centre, corners, distance, hexside, neighbors
from pyasl.map.model import Map
from pyasl.model.situation import Counter, Location, Situation, Unit

SHELTERS = ("pillbox", "blockhouse")  # the counters that have a Location inside
_EDGE = 0.5  # of the way from a hex's centre to a corner: beyond this, a click is by a hexside


class Refusal(Exception):
    """A click that cannot be carried out. Its text tells the player what to do instead."""


@dataclass(frozen=True)
class Spot:
    """A hex, the unit or kind of counter that was hit, and the offset from the centre, with a corner at distance 1."""

    hex: Hex
    unit: Unit | None = None
    offset: tuple[float, float] = (0, 0)
    counter: str | None = None

    @property
    def across(self) -> Hex | None:
        """The hex beyond the side that it is by, if it is by one."""
        return neighbors(self.hex)[round(_sixths(*self.offset)) % 6] if hypot(*self.offset) > _EDGE else None

    @property
    def side(self) -> Hexside | None:
        """The hexside that it is by."""
        return hexside(self.hex, self.across) if self.across else None


def facing(map: Map, spot: Spot, aim: Hex | None = None) -> Vertex:
    """Return the corner nearest to a click, or to the way to another hex, among those that are on the map."""
    bearing = _sixths(*(_between(spot.hex, aim) if aim else spot.offset)) if aim or any(spot.offset) else 1.5
    on_map = [(index, corner) for index, corner in enumerate(corners(spot.hex)) if all(each in map for each in corner)]
    return min(on_map, key=lambda each: abs((each[0] + 0.5 - bearing + 3) % 6 - 3))[1]


def toward(place: Hex, other: Hex) -> Spot:
    """Return the spot in a hex that is by its side with a neighbour."""
    return Spot(place, offset=_between(place, other))


def facing_name(map: Map, own: Hex, corner: Vertex) -> str:
    """Return a corner of a hex as `facing` takes it."""
    return "-".join(map.name(place) for place in corner if place != own)


def beeline(map: Map, start: Hex, end: Hex) -> list[Hex]:
    """Return the hexes after `start` on a shortest way to `end`, keeping near to the straight line."""
    (run, rise), line = _between(start, end), [start]

    def astray(place: Hex) -> tuple[int, float]:
        x, y = _between(start, place)
        return distance(place, end), round(abs(x * rise - y * run), 6)

    for _ in range(distance(start, end)):
        line.append(min((near for near in neighbors(line[-1]) if near in map), key=astray))
    return line[1:]


def shelter(situation: Situation, place: Hex) -> Counter | None:
    """Return the pillbox or Blockhouse that stands in a hex."""
    here = (each for each in situation.counters if each.location.hex == place and each.kind in SHELTERS)
    return next((each for each in here if not each.states & {"destroyed", "cleared"}), None)


def refuse_if_occupied(situation: Situation, inside: Location) -> None:
    """Raise Refusal if a unit is in a Location that is about to be taken off the map."""
    if names := [unit.name for unit in situation.units if unit.location == inside]:
        raise Refusal(f"{', '.join(names)} would be left inside. Empty it first, with a move or with Erase.")


def location(situation: Situation, place: Hex, level: str | None, after: Location | None = None) -> Location:
    """Return the chosen level of a hex; or else its bridge, unless coming from lower down; or else its ground."""
    ground = situation.map.ground(place)
    if level == "inside":
        if (counter := shelter(situation, place)) is None:
            raise Refusal(f"There is no pillbox in {situation.map.name(place)}. Choose another level.")
        return Location(place, part=counter.kind)
    if level:
        return Location(place, part="roof") if level == "roof" else Location(place, int(level.split()[-1]))
    below = after and situation.map.ground(after.hex).level + after.level < ground.level + (ground.deck or 0)
    return Location(place, 0 if below else ground.deck or 0)


def _between(start: Hex, end: Hex) -> tuple[float, float]:
    (x, y), (far_x, far_y) = centre(start), centre(end)
    return far_x - x, (far_y - y) * sqrt(3)


def _sixths(x: float, y: float) -> float:
    """Return a bearing clockwise from north, in sixths of a turn."""
    return atan2(x, -y) * 3 / pi
