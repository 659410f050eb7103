"""The artwork that lies beside a line: a sketch's polygons, in exact arithmetic, or a board's pixels."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from pyasl.map import codes
from pyasl.map.board import PIXELS_ACROSS, PIXELS_DOWN
from pyasl.map.codes import Kind
from pyasl.map.lattice import Hex, centre, neighbors, sides
from pyasl.map.layout import Layout
from pyasl.map.line import Course, Leg
from pyasl.map.model import Map

_LEFT, _RIGHT = -1, 1
SHRUNK = Fraction(3, 4)  # of its hex, for drawn woods and buildings
ROAD_WIDTH = Fraction(1, 3)  # of a hexside
DECK_WIDTH = Fraction(19, 20)  # of a hexside
SLIT_WIDTH = Fraction(1, 2)  # of a hexside, for a drawn Depression
_THREAD = 0.5  # pixels from the middle of the thread to where a board is read on each side
_OPEN = Kind("open_ground")
_START = attrgetter("start")
_DECK_ART = ("bridge", *codes.ROADS, "elevated_road", "sunken_road")


class Patch(NamedTuple):
    """What shows on one side of a line at some point."""

    hex: Hex
    art: str
    floors: int
    level: int  # of the ground there


class Stretch(NamedTuple):
    """A part of a line with the same patch on its left all the way, and on its right."""

    start: float
    stop: float
    left: Patch
    right: Patch


class _Run(NamedTuple):
    start: float  # it lasts until the next one starts
    kind: Kind
    level: int


class _Bound(NamedTuple):
    """The half-plane `across * x + down * y <= limit`, measured from the centre dot of a hex."""

    across: int
    down: int
    limit: Fraction


def stretches(world: Map, line: Course, nudge: int = 0) -> list[Stretch]:
    """Return what shows on both sides of a line, from its start to its end. A board is read `nudge` pixels aside."""
    found = []
    for leg in line.legs:
        hands = _hands(world, line, leg, nudge)
        left, right = (_runs(world, line, leg, hand, nudge) for hand in hands)
        places = [leg.left if hand == _LEFT else leg.right for hand in hands]
        for start, stop in pairwise([*sorted({run.start for run in left + right}), float(leg.stop)]):
            one, other = _run_at(left, start), _run_at(right, start)
            patches = Patch(places[0], *one.kind, one.level), Patch(places[1], *other.kind, other.level)
            found.append(Stretch(start, stop, *patches))
    return found


def deck_crossings(world: Map, line: Course, parts: list[Stretch]) -> tuple[set[Hex], set[Hex]]:
    """Return the deck hexes in which some of a line is within the deck's artwork, and those in which some is not."""
    over, off = _printed_deck_crossings(world, parts)
    for leg in line.legs if world.decks else ():
        spans: dict[Hex, list[tuple[float, float]]] = {}
        for place, hand in ((leg.left, _LEFT), (leg.right, _RIGHT)):
            if place in world.decks and world.ground(place).deck:
                clipped = (_clip(line, leg, place, hand, strip) for strip in _deck_strips(world, place))
                spans.setdefault(place, []).extend(filter(None, clipped))
        for place, within in spans.items():
            reached = float(leg.start)
            for start, stop in sorted(within):
                over.add(place)
                reached = max(reached, stop) if start <= reached else reached
            if reached < float(leg.stop):
                off.add(place)
    dots = (mark.place for mark in line.marks if isinstance(mark.place, Hex))
    return over | {place for place in dots if world.ground(place).deck}, off


def deck_entry(world: Map, line: Course, place: Hex) -> float | None:
    """Return how far along a line it first meets a drawn deck in a hex, if it does."""
    legs = [(leg, hand) for leg in line.legs for own, hand in ((leg.left, _LEFT), (leg.right, _RIGHT)) if own == place]
    spans = (_clip(line, leg, place, hand, strip) for leg, hand in legs for strip in _deck_strips(world, place))
    return min((span[0] for span in spans if span), default=None)


def _printed_deck_crossings(world: Map, parts: list[Stretch]) -> tuple[set[Hex], set[Hex]]:
    """Return the same for a board's bridges, which a line is over if it meets a parapet or keeps to the road."""
    shown: dict[Hex, list[set[str]]] = {}
    for part in parts:
        for place in {part.left.hex, part.right.hex} - world.decks.keys():
            if world.ground(place).deck:
                shown.setdefault(place, []).append({part.left.art, part.right.art})
    off = {place for place, pairs in shown.items() if any(arts.isdisjoint(codes.ROADS) for arts in pairs)}
    return {place for place, pairs in shown.items() if {"bridge"} in pairs or place not in off}, off


def _deck_strips(world: Map, place: Hex) -> Iterator[list[_Bound]]:
    x, y = centre(place)
    for other, side in zip(neighbors(place), sides(place), strict=True):
        if world.edge(side).deck:
            yield _band((centre(other)[0] - x, centre(other)[1] - y), DECK_WIDTH)


def _hands(world: Map, line: Course, leg: Leg, nudge: int) -> tuple[int, int]:
    """Return the hands on which to read a leg. Along the rim of the boards, the printed one stands for both."""
    if world.layout:
        run, rise = line.stop[0] - line.start[0], line.stop[1] - line.start[1]
        at = (float(leg.start) + float(leg.stop)) / 2
        for hand in (_LEFT, _RIGHT):
            x, y = _beside(line, hand * _THREAD + nudge)
            if not world.layout.boards_on(x + run * at, y + rise * at):
                return -hand, -hand
    return _LEFT, _RIGHT


def _beside(line: Course, pixels: float) -> tuple[float, float]:
    """Return the point this far to the right of the start of a line."""
    across, down = (line.stop[0] - line.start[0]) * PIXELS_ACROSS, (line.stop[1] - line.start[1]) * PIXELS_DOWN
    offset = pixels / math.hypot(across, down)
    return line.start[0] - offset * down / PIXELS_ACROSS, line.start[1] + offset * across / PIXELS_DOWN


def _run_at(runs: list[_Run], position: float) -> _Run:
    return runs[bisect_right(runs, position, key=_START) - 1]


def _runs(world: Map, line: Course, leg: Leg, hand: int, nudge: int) -> list[_Run]:
    """Return what shows on one hand of a leg.

    Positions are worked out as fractions. As floats, equal ones stay equal, and no map is large enough to merge others.
    """
    place = leg.left if hand == _LEFT else leg.right
    area = world.areas.get(place)
    if world.layout:
        under = _printed(world, world.layout, line, leg, place, hand * _THREAD + nudge)
    else:
        under = [_Run(float(leg.start), _OPEN, 0)]
    if not (area or world.roads or place in world.sunk or place in world.hills):
        return under
    ground = world.ground(place)
    drawn = [(span, kind) for bounds, kind in _shapes(world, place) if (span := _clip(line, leg, place, hand, bounds))]
    beds = [span for bounds in _bed(world, place) if (span := _clip(line, leg, place, hand, bounds))]
    if not (area or drawn or place in world.sunk or place in world.hills):
        return under
    spans = beds + [span for span, _ in drawn]
    cuts = {run.start for run in under} | {cut for span in spans for cut in span if cut < float(leg.stop)}
    runs = []
    for start in sorted(cuts):
        _, kind, level = _run_at(under, start)
        level = world.hills[place] - (kind.word in codes.DEPRESSIONS) if place in world.hills else level
        if area and kind.word not in (*codes.ROADS, *codes.FENCES, *codes.DEPRESSIONS, "bridge"):
            kind = _OPEN
        paved = area is not None and kind.word in codes.ROADS
        for (begins, ends), shape in drawn:
            if begins <= start < ends and (kind.word not in codes.BUILDINGS):
                kind = kind if paved and shape.word not in codes.BUILDINGS else shape
        if any(begins <= start < ends for begins, ends in beds):
            kind, level = Kind(world.sunk[place].terrain) if kind == _OPEN else kind, ground.level
        elif area and area.terrain == "elevated_road":
            level = ground.level
        runs.append(_Run(start, kind, level))
    return runs


def _bed(world: Map, place: Hex) -> Iterator[list[_Bound]]:
    """Yield the convex shapes of the Depression that is drawn in a hex."""
    if place in world.sunk:
        x, y = centre(place)
        ways = [(centre(other)[0] - x, centre(other)[1] - y) for other in neighbors(place)]
        yield [_Bound(across, 3 * down, 3 * SLIT_WIDTH) for across, down in ways]
        yield from (
            _band(way, SLIT_WIDTH) for way, side in zip(ways, sides(place), strict=True) if world.edge(side).depression
        )


def _shapes(world: Map, place: Hex) -> Iterator[tuple[list[_Bound], Kind]]:
    """Yield the convex shapes drawn in a hex, lowest first. The hex itself cuts them off."""
    area = world.areas.get(place)
    if not area and not world.roads:
        return
    x, y = centre(place)
    ways = [(centre(other)[0] - x, centre(other)[1] - y) for other in neighbors(place)]
    edges = sides(place)
    if area and area.terrain in (*codes.OBSTACLES, "lumberyard", "marketplace"):
        kind = Kind(area.terrain, area.floors)
        yield [_Bound(across, 3 * down, 6 * SHRUNK) for across, down in ways], kind
        joined = [world.drawn_across(side) for side in edges]
        for index, way in enumerate(ways):
            if joined[index]:
                yield _band(way, SHRUNK), kind
            if joined[index] and joined[index - 1]:  # three joined hexes leave no hole at their vertex
                last = ways[index - 1]
                yield [_Bound(-way[1], way[0], Fraction(0)), _Bound(last[1], -last[0], Fraction(0))], kind
    elif area:
        yield [], Kind(area.terrain)
    for way, side in zip(ways, edges, strict=True):
        if surface := world.roads.get(side):
            yield _band(way, ROAD_WIDTH), Kind(surface)


def _band(way: tuple[int, int], width: Fraction) -> list[_Bound]:
    """Return the strip, so many hexsides wide, from a centre dot toward the next one that way."""
    across, down = way
    return [_Bound(-across, -3 * down, Fraction(0)), _Bound(-down, across, 2 * width), _Bound(down, -across, 2 * width)]


def _clip(line: Course, leg: Leg, place: Hex, hand: int, bounds: list[_Bound]) -> tuple[float, float] | None:
    """Return the part of a leg that has this shape on that hand."""
    x, y = line.start[0] - centre(place)[0], line.start[1] - centre(place)[1]
    run, rise = line.stop[0] - line.start[0], line.stop[1] - line.start[1]
    start, stop = leg.start, leg.stop
    for across, down, limit in bounds:
        room, rate = limit - (across * x + down * y), across * run + down * rise
        if rate > 0:
            stop = min(stop, room / rate)
        elif rate < 0:
            start = max(start, room / rate)
        elif room < 0 or (room == 0 and hand * (down * run - across * rise) > 0):
            return None
    return (float(start), float(stop)) if start < stop else None


def _printed(world: Map, layout: Layout, line: Course, leg: Leg, place: Hex, aside: float) -> list[_Run]:
    """Return what a board shows in a hex, so many pixels to the right of a leg, read at every half pixel."""
    run, rise = line.stop[0] - line.start[0], line.stop[1] - line.start[1]
    length = math.hypot(run * PIXELS_ACROSS, rise * PIXELS_DOWN)
    x, y = _beside(line, aside)
    start = float(leg.start)
    span = float(leg.stop) - start
    count = max(1, round(2 * span * length))
    first, step = start + span / count / 2, span / count
    ground = world.ground(place)
    runs: list[_Run] = []
    for number, pixel in layout.scan((x + run * first, y + rise * first), (run * step, rise * step), count):
        code, level = pixel or (0, ground.level)
        kind = codes.KINDS[code]
        if world.areas and _spilled_from_redrawn(world, layout, place, kind.word):
            kind = _OPEN
        if ground.deck and kind.word in _DECK_ART:  # the level is that of the ground beneath
            kind, level = kind if kind.word in codes.ROADS else Kind("bridge"), min(level, ground.level)
        runs.append(_Run(start + step * number, kind, level))
    return runs


def _spilled_from_redrawn(world: Map, layout: Layout, place: Hex, art: str) -> bool:
    """Return whether this artwork in a hex can only belong to neighbours that have since been drawn over."""
    owners = [near for near in (place, *neighbors(place)) if art in layout.ground(near).terrain]
    return bool(owners) and all(owner in world.areas for owner in owners)
