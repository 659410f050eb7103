"""What a player can ask. A unit on the map is given by its name, spelled as where it was placed."""

from dataclasses import dataclass

from pyasl.language.errors import Span
from pyasl.language.situation import Counter, Location, Unit
from pyasl.map.lattice import Hexside

Who = str | Location  # a unit's name, or a Location that stands for an ordinary squad there


@dataclass(frozen=True)
class Step:
    """One step of a path, as the player gave it."""

    location: Location
    span: Span
    bypassing: tuple[Hexside, ...] = ()
    reverse: bool = False
    terrain_cost: bool = False


@dataclass(frozen=True)
class Setup:
    counter: Unit | Counter
    during_play: bool = False


@dataclass(frozen=True)
class Terrain:
    location: Location


@dataclass(frozen=True)
class Los:
    viewer: Who
    target: Who


@dataclass(frozen=True)
class Tem:
    target: Who
    firer: Who | None  # None: Indirect Fire
    using: str | None = None


@dataclass(frozen=True)
class WallAdvantage:
    side: Hexside


@dataclass(frozen=True)
class HullDown:
    target: Who
    firer: Who


@dataclass(frozen=True)
class Move:
    units: tuple[Who, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Moves:
    units: tuple[Who, ...]


@dataclass(frozen=True)
class Advance:
    units: tuple[Who, ...]
    location: Location


@dataclass(frozen=True)
class Unruled:
    """A real question of the game for which there are no rules here, such as `rout`."""

    action: str


Question = Setup | Terrain | Los | Tem | WallAdvantage | HullDown | Move | Moves | Advance | Unruled
