"""What a player can ask. A unit on the map is given by its name, spelled as where it was placed."""

from dataclasses import dataclass

from pyasl.base.errors import Span
from pyasl.map.lattice import Hex, Hexside, Vertex
from pyasl.model.situation import Counter, Entries, Location, Unit

Who = str | Location  # a unit's name, or a Location that stands for an ordinary squad there


@dataclass(frozen=True)
class Step:
    """One step of a path, as the player gave it."""

    location: Location
    span: Span
    bypassing: tuple[Hexside, ...] = ()
    reverse: bool = False
    terrain_cost: bool = False
    manners: tuple[str, ...] = ()  # other words after it, such as crest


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
    start: Hex | None = None  # where the player says that they are


@dataclass(frozen=True)
class Moves:
    units: tuple[Who, ...]


@dataclass(frozen=True)
class Advance:
    units: tuple[Who, ...]
    location: Location


@dataclass(frozen=True)
class Scale:
    unit: Who
    vertex: Vertex


@dataclass(frozen=True)
class Turn:
    unit: Who
    hexspines: int
    turret: bool


@dataclass(frozen=True)
class Roadblock:
    """A roadblock as a target: its hexside, and the hex that the player named first."""

    hex: Hex
    side: Hexside


Target = Who | Roadblock  # a pillbox is the Location inside it, and a wreck one whose part is "wreck"


@dataclass(frozen=True)
class RoadblockTem:
    target: Roadblock
    firer: Who | None  # None: Indirect Fire
    using: str | None = None


@dataclass(frozen=True)
class LosFrom:
    viewer: Who


@dataclass(frozen=True)
class Fire:
    firers: tuple[Who, ...]
    target: Target
    using: str | None = None
    parts: Entries = ()  # as an Act's: further targets, and words such as spraying


@dataclass(frozen=True)
class FireOba:
    calibre: int
    target: Target


@dataclass(frozen=True)
class FirstFire:
    firers: tuple[Who, ...]
    move: Move


@dataclass(frozen=True)
class Demolition:
    method: str  # place, throw or set
    unit: Who
    target: Target


@dataclass(frozen=True)
class Clear:
    target: Target
    units: tuple[Who, ...]
    across: tuple[Hexside, ...] = ()  # where a trail break is to go


@dataclass(frozen=True)
class WaysToRemove:
    target: Target


@dataclass(frozen=True)
class WaysToKill:
    target: str


@dataclass(frozen=True)
class Route:
    unit: Who
    destination: Location | str  # or a map edge: north, east, south or west


@dataclass(frozen=True)
class Seal:
    origin: Location | str  # either may be a map edge
    destination: Location | str
    kind: str
    roadblocks: int


@dataclass(frozen=True)
class Act:
    """A verb of rules/words, with who does it. Each part is a role, such as `at`, and a term or a Named unit."""

    verb: str
    units: tuple[Who, ...] = ()
    parts: Entries = ()


@dataclass(frozen=True)
class Unruled:
    """A real question of the game for which there are no rules here, such as `rout`."""

    action: str
    trouble: str | None = None  # why its words could not be read as an Act


Question = (
    Setup
    | Terrain
    | Los
    | Tem
    | WallAdvantage
    | HullDown
    | Move
    | Moves
    | Advance
    | Scale
    | Turn
    | RoadblockTem
    | LosFrom
    | Fire
    | FireOba
    | FirstFire
    | Demolition
    | Clear
    | WaysToRemove
    | WaysToKill
    | Route
    | Seal
    | Act
    | Unruled
)
