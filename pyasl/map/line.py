"""The course of a straight line over the hex lattice, in exact arithmetic.

Hexsides and spokes cut the map into triangles, whose edges lie on three families of evenly spaced lines.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from pyasl.map.lattice import Hex, Hexside, Point, Vertex, centre, corners, vertex_point

Spot = Hex | Vertex  # where a line can end: a centre dot or a vertex


class Spoke(NamedTuple):
    """The segment from the centre dot of a hex to one of its vertices."""

    hex: Hex
    vertex: Vertex


class Mark(NamedTuple):
    """Something that a line meets at a single point, `at` of the way from its start."""

    at: Fraction
    place: Hex | Vertex | Hexside | Spoke  # a Hex stands for its centre dot


class Leg(NamedTuple):
    """A part of a line with the same hex on its left all the way, and on its right. They differ along a hexside."""

    start: Fraction
    stop: Fraction
    left: Hex
    right: Hex


@dataclass(frozen=True)
class Course:
    """What a line meets on the lattice, in order from its start. The first and last marks are its ends."""

    start: Point
    stop: Point
    marks: tuple[Mark, ...]
    legs: tuple[Leg, ...]
    spokes_followed: tuple[Spoke, ...]


def point_of(spot: Spot) -> Point:
    """Return where a centre dot or a vertex lies."""
    return centre(spot) if isinstance(spot, Hex) else vertex_point(spot)


def course(origin: Spot, goal: Spot) -> Course:
    """Return the course of the line between two spots."""
    (x, y), (goal_x, goal_y) = start, stop = point_of(origin), point_of(goal)
    run, rise = goal_x - x, goal_y - y
    crossings = [abs(count) for count in (rise, (run + rise) // 2, (run - rise) // 2) if count]
    scale = 2 * math.lcm(*crossings)  # positions are whole numbers of this many parts, and so are their midpoints
    positions = sorted({0, *(scale // count * step for count in crossings for step in range(count + 1))})

    def place_at(position: int) -> Hex | Vertex | Hexside | Spoke:
        return _place(x * scale + run * position, y * scale + rise * position, scale)

    legs: list[Leg] = []
    followed = []
    for before, after in pairwise(positions):
        match place := place_at((before + after) // 2):
            case Hexside():
                left, right = sorted(place, key=lambda near: run * (centre(near)[1] - y) - rise * (centre(near)[0] - x))
            case Spoke():
                followed.append(place)
                left = right = place.hex
            case _:
                assert isinstance(place, Hex)
                left = right = place
        begins = legs.pop().start if legs and legs[-1][2:] == (left, right) else Fraction(before, scale)
        legs.append(Leg(begins, Fraction(after, scale), left, right))
    marks = tuple(Mark(Fraction(position, scale), place_at(position)) for position in positions)
    return Course(start, stop, marks, tuple(legs), tuple(followed))


def _place(x: int, y: int, scale: int) -> Hex | Vertex | Hexside | Spoke:
    """Return the vertex, hexside or spoke on which the point (x, y) / scale lies, or else its hex."""
    holding = []
    for column in (x // (3 * scale), x // (3 * scale) + 1):
        upper = (y // scale + 1 - column % 2) // 2
        across = x - 3 * column * scale
        for row in (upper, upper + 1):
            down = y - (2 * row - 1 + column % 2) * scale
            if -scale <= down <= scale and abs(across) + abs(down) <= 2 * scale:
                holding.append((Hex(column, row), across, down))
    if len(holding) > 1:
        hexes = [near for near, _, _ in holding]
        return Vertex(*hexes) if len(hexes) == 3 else Hexside(*hexes)
    near, across, down = holding[0]
    if across == 0 or abs(down) not in (0, abs(across)):
        return near
    step = 1 + (down > 0) - (down < 0)  # corners run clockwise from the north-east
    return Spoke(near, corners(near)[step if across > 0 else 5 - step])
