"""What is printed or drawn on a map. These are observations; their effects are for the rules to say."""

from dataclasses import dataclass

from pyasl.map.lattice import Hex, Hexside


@dataclass(frozen=True)
class Ground:
    """What one hex holds."""

    terrain: tuple[str, ...] = ("open_ground",)  # several in a mixed hex: ("wooden_building", "woods")
    level: int = 0
    floors: int = 0  # a building's upper floors
    stairwell: bool = False
    rubbled_from: int | None = None  # the lowest floor that is rubble, where a building stands below it
    deck: int | None = None  # the floor of a bridge's deck. The terrain is what lies beneath
    stray_trees: bool = False  # a few trees are drawn, too few to tell whether they make an orchard


@dataclass(frozen=True)
class Edge:
    """What lies on one hexside."""

    features: tuple[str, ...] = ()  # wall, hedge, cliff, rowhouse_wall, bocage
    road: str | None = None  # paved, dirt or runway, if one crosses it
    gap: bool = False  # the wall or hedge has an obvious break, as where a road passes
    joined: bool = False  # one building runs across it
    low_ground_shows: bool = False  # the lower hex's ground shows between the wall or hedge and the crest
    deck: bool = False  # the road on a bridge's deck crosses it, to more deck or to the land
    depression: bool = False  # a gully, stream or sunken road runs across it
    path: bool = False  # a path or a graveyard's road crosses it


@dataclass(frozen=True)
class Area:
    """Terrain drawn over whatever these hexes held. Neighbours among them are joined."""

    terrain: str
    hexes: tuple[Hex, ...]
    floors: int = 0
    from_floor: int = 0  # rubble only: the floors below this one still stand


@dataclass(frozen=True)
class Road:
    """A road or runway through a chain of adjacent hexes."""

    surface: str
    hexes: tuple[Hex, ...]


@dataclass(frozen=True)
class Bridge:
    """A deck at this level over a chain of adjacent hexes. A hex that is already as high is the land at its end."""

    level: int
    hexes: tuple[Hex, ...]


@dataclass(frozen=True)
class Hill:
    """A base level for these hexes. Their terrain stays."""

    level: int
    hexes: tuple[Hex, ...]


@dataclass(frozen=True)
class Fence:
    """Hexside terrain, such as a wall or a hedge."""

    feature: str
    sides: tuple[Hexside, ...]


Drawing = Area | Road | Bridge | Hill | Fence
