"""What the movement questions share: the moving units' facts, and the words for places and steps."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pyasl.asp.wording import listed
from pyasl.game.paths import Link
from pyasl.game.scene import Scene
from pyasl.game.stating import clearance_facts
from pyasl.map.lattice import Hex, Hexside
from pyasl.model.questions import Who
from pyasl.model.situation import Location
from pyasl.model.terms import Compound, Fact, Term, decode

_ACTIONS = {
    "launch": "start", "pivot": "turn", "shift": "stop, and start the other way", "off_road": "leave the road",
    "go_under": "go into the trench", "climb_out": "come out of the trench",
}  # fmt: skip


class Leg(NamedTuple):
    """One link of a legal move."""

    link: Link
    cost: int  # in half points
    by_road: bool


class Route(NamedTuple):
    """The way that a legal move goes."""

    legs: tuple[Leg, ...]
    minimum: bool  # it is a Minimum Move
    price: str  # its cost, in words


class Movers:
    """The unit or stack that moves."""

    def __init__(self, scene: Scene, named: Sequence[Who]) -> None:
        self._scene = scene
        self._terms, self.units = zip(*map(scene.who, named), strict=True)
        self.name = listed(map(scene.say, self._terms))
        self.location: Location = self.units[0].location
        self.points = "MF" if self.units[0].mp is None or self.units[0].kind in ("wagon", "sledge") else "MP"

    def facts(self, origins: Iterable[Hex], targets: Iterable[Hex] | None = None) -> list[Fact]:
        """Return the facts for the steps from these hexes: to any neighbour, or only to these targets."""
        origins = sorted(origins)
        homes = (unit.location.hex for unit in self.units)
        reached = sorted({*origins, *homes, *(self._scene.around(origins) if targets is None else targets)})
        return [
            *self._scene.facts(reached),
            *clearance_facts(self._scene.map, reached),
            *(("origin", place) for place in origins),
            *(("mover", term) for term in self._terms),
        ]

    def onlookers(self, hexes: Iterable[Hex]) -> Iterator[Fact]:
        """Yield the facts for far units that are in Bypass or with a berserker. They may hold up another's move."""
        near = set(self._scene.around(hexes))
        units = self._scene.situation.units
        stormed = {unit.location for unit in units if "berserk" in unit.states}
        for unit in units if self._scene.situation.store else ():
            if (unit.bypassing or unit.location in stormed) and unit.location.hex not in near:
                yield from self._scene.piece_facts(unit)


def hex_of(place: Term) -> Hex:
    """Return the hex of a Place: a Location, or bypass(Hex, Side)."""
    found: Hex = place.hex if isinstance(place, Location) else place.arguments[0]
    return found


def place_name(scene: Scene, place: Term) -> str:
    """Return a Place as a step of a path is written."""
    if isinstance(place, Location):
        return scene.say(place)
    return f"{scene.say(hex_of(place))} bypassing {_side_name(scene, *place.arguments)}"


def action_name(scene: Scene, link: Link) -> str:
    """Return what a link does, in words."""
    return _ACTIONS.get(link.how) or place_name(scene, decode(link.next)) + _gear(link)


def path_steps(scene: Scene, links: Iterable[Link]) -> list[str]:
    """Return a path as the steps that `ask move` would take."""

    def run(link: Link) -> object:
        place = decode(link.next)
        return (hex_of(place), _gear(link)) if isinstance(place, Compound) else link

    steps = []
    for _, group in groupby((link for link in links if link.how not in _ACTIONS), run):
        first, *more = group
        sides = "".join(f" {_side_name(scene, *decode(link.next).arguments)}" for link in more)
        steps.append(place_name(scene, decode(first.next)) + sides + _gear(first))
    return steps


def _side_name(scene: Scene, own: Hex, side: Hexside) -> str:
    """Return a Bypassed hexside, the occupied hex first."""
    return "-".join(scene.say(place) for place in sorted(side, key=lambda place: place != own))


def _gear(link: Link) -> str:
    return " in reverse" if link.how.endswith(",reverse)") else ""
