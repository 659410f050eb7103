"""Everything that a line between two centre dots or vertices meets. What that does to a LOS is for the rules."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

from pyasl.map import codes
from pyasl.map.artwork import Patch, Stretch, deck_crossings, stretches
from pyasl.map.lattice import Hex, Hexside, Vertex, centre, corners, hexside
from pyasl.map.line import Course, Spoke, Spot, course
from pyasl.map.model import Map


@dataclass(frozen=True)
class Measurement:
    """What a line meets. It is the same whichever end is given first."""

    entered: frozenset[Hex]  # it runs inside these
    skirted: frozenset[Hex]  # it only runs along a side of these
    touched: frozenset[Hex]  # it only meets a vertex of these, perhaps at one of its ends
    sides_crossed: frozenset[Hexside]  # between their vertices
    sides_followed: frozenset[Hexside]
    vertices_passed: frozenset[Vertex]  # its ends aside
    dots_passed: frozenset[Hex]  # its ends aside
    spokes_crossed: frozenset[Spoke]  # between their ends
    spokes_followed: frozenset[Spoke]
    patches: frozenset[tuple[Patch, Patch]]  # what faces what across the thread, each pair in sorted order
    ground: frozenset[tuple[Hex, int]]  # each level of ground that shows on both sides of the thread in a hex
    art_at: frozenset[tuple[Hexside | Vertex, str]]  # artwork all round the point where it crosses or passes
    fence_art: frozenset[tuple[Hexside, Hex]]  # it crosses the printed wall or hedge of this side, in this hex
    gates: frozenset[tuple[Spot, Hex, Hexside | Vertex]]  # an end, a hex of that end, and where the line leaves it
    approaches: frozenset[tuple[Spot, Hex | Hexside]]  # an end, and what the line runs in or along next to it
    over_deck: frozenset[Hex]  # some of it is within the artwork of the bridge's deck in these, its ends' hexes too
    off_deck: frozenset[Hex]  # some of it is in these deck hexes, but outside that artwork


def measure(world: Map, one_end: Spot, other_end: Spot, nudge: int = 0) -> Measurement:
    """Return what the line between two spots meets on this map, with a board's artwork read `nudge` pixels aside."""
    origin, goal = sorted((one_end, other_end), key=lambda spot: (len(spot), spot))
    line = course(origin, goal)
    parts = stretches(world, line, nudge)
    between = [mark.place for mark in line.marks[1:-1]]
    entered = {leg.left for leg in line.legs if leg.left == leg.right}
    followed = {hexside(leg.left, leg.right) for leg in line.legs if leg.left != leg.right}
    skirted = {place for side in followed for place in side}
    met = {place for mark in line.marks for place in _hexes_of(mark.place)}
    around = _patches_around(line, parts)
    ground = {(patch.hex, min(part.left.level, part.right.level)) for part in parts for patch in part[2:]}
    ground |= {
        (place, min(world.ground(place).level, *(patch.level for patch in patches)))
        for corner, patches in around.items()
        for place in corner
        if place not in entered | skirted
    }
    over_deck, off_deck = deck_crossings(world, line, parts)
    return Measurement(
        entered=frozenset(entered),
        skirted=frozenset(skirted),
        touched=frozenset(met - entered - skirted),
        sides_crossed=frozenset(place for place in between if isinstance(place, Hexside)),
        sides_followed=frozenset(followed),
        vertices_passed=frozenset(place for place in between if isinstance(place, Vertex)),
        dots_passed=frozenset(place for place in between if isinstance(place, Hex)),
        spokes_crossed=frozenset(place for place in between if isinstance(place, Spoke)),
        spokes_followed=frozenset(line.spokes_followed),
        patches=frozenset((min(part.left, part.right), max(part.left, part.right)) for part in parts),
        ground=frozenset(ground),
        art_at=frozenset(
            (place, patches[0].art) for place, patches in around.items() if len({patch.art for patch in patches}) == 1
        ),
        fence_art=frozenset((side, part.left.hex) for part in parts if (side := _fence_under(world, line, part))),
        gates=frozenset(_gates(line, origin, reverse=False) + _gates(line, goal, reverse=True)),
        approaches=frozenset(
            (spot, leg.left if leg.left == leg.right else hexside(leg.left, leg.right))
            for spot, leg in zip((origin, goal), line.legs[:1] + line.legs[-1:], strict=False)
        ),
        over_deck=frozenset(over_deck),
        off_deck=frozenset(off_deck),
    )


def _hexes_of(place: Hex | Vertex | Hexside | Spoke) -> tuple[Hex, ...]:
    if isinstance(place, Spoke):
        return (place.hex,)
    return (place,) if isinstance(place, Hex) else place


def _patches_around(line: Course, parts: list[Stretch]) -> dict[Hexside | Vertex, list[Patch]]:
    """Return the patches on both hands, just before and just after each hexside and vertex on the line."""
    ending_at: dict[float, list[Patch]] = defaultdict(list)
    for part in parts:
        ending_at[part.start] += [part.left, part.right]
        ending_at[part.stop] += [part.left, part.right]
    return {place: ending_at[float(at)] for at, place in line.marks if parts and isinstance(place, Hexside | Vertex)}


def _gates(line: Course, end: Spot, *, reverse: bool) -> list[tuple[Spot, Hex, Hexside | Vertex]]:
    toward_end = line.marks if reverse else line.marks[::-1]
    first_met = {
        home: next(mark.place for mark in toward_end if home in _hexes_of(mark.place)) for home in _hexes_of(end)
    }
    return [(end, home, place) for home, place in first_met.items() if isinstance(place, Hexside | Vertex)]


def _fence_under(world: Map, line: Course, part: Stretch) -> Hexside | None:
    """Return the hexside whose printed wall or hedge shows on both hands of this stretch."""
    if part.left.art not in codes.FENCES or part.right.art not in codes.FENCES:
        return None
    at = (part.start + part.stop) / 2
    x, y = (start + (stop - start) * at for start, stop in zip(line.start, line.stop, strict=True))
    nearby = {hexside(*pair) for corner in corners(part.left.hex) for pair in combinations(corner, 2)}

    def remoteness(side: Hexside) -> tuple[float, Hexside]:
        (first_x, first_y), (second_x, second_y) = map(centre, side)
        return (first_x + second_x - 2 * x) ** 2 + 3 * (first_y + second_y - 2 * y) ** 2, side

    return min((side for side in nearby if part.left.art in world.edge(side).features), key=remoteness, default=None)
