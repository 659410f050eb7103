"""Reading a board's hexes and hexsides from its pixels, as a player would from the print. The only user of numpy."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from pyasl.map import codes
from pyasl.map.archive import HEIGHT, WIDTH, Contents
from pyasl.map.board import FAR, PIXELS_ACROSS, PIXELS_DOWN, Board, board_hexes
from pyasl.map.features import Edge, Ground
from pyasl.map.lattice import Hex, Hexside, centre, ends, hexside, sides, vertex_point
from pyasl.map.names import parse_hex

_Floats = NDArray[np.float64]
_Codes = NDArray[np.uint8]
_Mask = NDArray[np.bool_]

_SCALE = np.array([PIXELS_ACROSS, PIXELS_DOWN])
_SIDE_PIXELS = 2 * PIXELS_ACROSS
_ALONG = np.linspace(0.1, 0.9, 31)  # where a hexside is sampled, clear of what lies on the sides that join it
_STIPPLED = ("grain", "brush", "marsh")
_STIPPLE_GAP = 2  # pixels, from each side
_CORE = 0.75  # the part of a hex, measured from its centre, that says what the hex is; artwork spills into the rest
_DOMINANT_SHARE = 0.25  # of the core, for terrain that is drawn as an area
_SYMBOL_SHARE = 0.03  # of the core, for buildings and for terrain that is drawn as lines or scattered symbols
_AREAS = ("woods", "forest", "pine_woods", "light_woods", "water", "plowed_field", *_STIPPLED)
_NOT_IN_HEX = ("open_ground", *codes.ROADS, *codes.FENCES)


def survey(contents: Contents) -> Board:
    """Return the board that these contents show."""
    art = _solid(np.frombuffer(contents.codes, np.uint8).reshape(WIDTH, HEIGHT))
    heights = np.frombuffer(contents.heights, np.int8).reshape(WIDTH, HEIGHT)
    grounds, clearances = {}, {}
    for place, stairwell in zip(board_hexes(), contents.stairwells, strict=True):
        xs, ys, reach = _pixels_of(place)
        core = reach <= _CORE
        middle = reach <= 0.1
        level = int(np.sort(heights[xs[middle], ys[middle]])[middle.sum() // 2])
        grounds[place] = _ground(art[xs[core], ys[core]], level, bool(stairwell))
        obstacle = _is(art[xs, ys], *(word for word in grounds[place].terrain if word in codes.OBSTACLES))
        points = np.column_stack((xs[obstacle], ys[obstacle])).astype(np.float64) + 0.5
        clearances[place] = tuple(_clearance(art, points, side) for side in sides(place))
    marked = {
        sides(named)[index]: feature for feature, name, index in contents.marked_sides if (named := parse_hex(name))
    }
    every_side = sorted({side for place in grounds for side in sides(place)})
    edges = {side: _edge(art, heights, grounds, side, marked.get(side)) for side in every_side}
    for side, surface in list(_forks(art, edges)):
        edges[side] = replace(edges[side], road=surface)
    edges = {side: edge for side, edge in edges.items() if edge != Edge()}
    return Board(art.tobytes(), heights.tobytes(), grounds, edges, clearances)


def _is(art: _Codes, *words: str) -> _Mask:
    table = np.zeros(256, np.bool_)
    table[codes.codes_of(*words)] = True
    return table[art]


def _solid(art: _Codes) -> _Codes:
    """Return the artwork with the bare specks inside fields filled in: a player reads a field by its outline."""
    art = art.copy()
    for code in codes.codes_of(*_STIPPLED):
        if (field := art == code).any():
            art[~_spread(~_spread(field)) & (art == 0)] = code
    return art


def _spread(mask: _Mask) -> _Mask:
    for _ in range(_STIPPLE_GAP):
        padded = np.pad(mask, 1, mode="edge")
        wide = padded[:-2] | padded[1:-1] | padded[2:]
        mask = wide[:, :-2] | wide[:, 1:-1] | wide[:, 2:]
    return mask


def _pixels_of(place: Hex) -> tuple[NDArray[np.intp], NDArray[np.intp], _Floats]:
    """Return each pixel of a hex, and how far out it lies: 0 at the centre dot and 1 on a hexside."""
    x, y = centre(place) * _SCALE
    xs, ys = np.mgrid[max(0, int(x) - 38) : min(WIDTH, int(x) + 39), max(0, int(y) - 33) : min(HEIGHT, int(y) + 34)]
    across, down = abs(xs + 0.5 - x) / PIXELS_ACROSS, abs(ys + 0.5 - y) / PIXELS_DOWN
    reach = np.maximum(down, (across + down) / 2)
    return xs[reach <= 1], ys[reach <= 1], reach[reach <= 1]


def _ground(core: _Codes, level: int, marked_stairwell: bool) -> Ground:
    counts = np.bincount(core)
    shares: dict[str, float] = {}
    floors = 0
    for code in sorted(np.flatnonzero(counts), key=lambda code: counts[code]):
        word, upper_floors = codes.KINDS[code]
        shares[word] = shares.get(word, 0) + counts[code] / core.size
        if word in codes.BUILDINGS and shares[word] >= _SYMBOL_SHARE:
            floors = upper_floors
    terrain = [
        word
        for word, share in shares.items()
        if word not in _NOT_IN_HEX and share >= (_DOMINANT_SHARE if word in _AREAS else _SYMBOL_SHARE)
    ]
    terrain.sort(key=lambda word: (word not in codes.BUILDINGS, -shares[word]))
    stairwell = floors == 1 or (floors > 1 and marked_stairwell)
    return Ground(tuple(terrain) or ("open_ground",), level, floors, stairwell)


def _frame(side: Hexside) -> tuple[_Floats, _Floats, _Floats]:
    """Return a hexside's two ends in pixels, and a step of one pixel across it toward its second hex."""
    start, stop = (np.multiply(vertex_point(corner), _SCALE) for corner in ends(side))
    across = np.subtract(centre(side.second), centre(side.first)) * _SCALE
    return start, stop, across / np.hypot(*across)


def _strip(side: Hexside, depth: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the pixels on and beside a hexside: a row for each offset across it, from -depth to depth."""
    start, stop, across = _frame(side)
    points = start + _ALONG[:, None] * (stop - start) + np.arange(-depth, depth + 1)[:, None, None] * across
    pixels = np.floor(points).astype(np.intp)
    return pixels[..., 0].clip(0, WIDTH - 1), pixels[..., 1].clip(0, HEIGHT - 1)


def _edge(art: _Codes, heights: NDArray[np.int8], grounds: dict[Hex, Ground], side: Hexside, mark: str | None) -> Edge:
    depth = 7
    pixels = _strip(side, depth)
    strip = art[pixels]
    present = {codes.KINDS[code].word for code in np.unique(strip)}
    road = _road(strip) if present & set(codes.ROADS) else None
    close = strip[depth - 2 : depth + 3]
    lengths = {word: _is(close, word).any(axis=0).mean() for word in codes.FENCES if word in present}
    features = [word for word, length in lengths.items() if length >= (0.25 if road else 0.4)]
    fenced = bool({"wall", "hedge"} & set(features))
    built = _is(strip[[depth - 3, depth + 3]], *codes.BUILDINGS, "marketplace")
    housed = all({*codes.BUILDINGS, "marketplace"} & {*grounds[place].terrain} for place in side if place in grounds)
    levels = [grounds[place].level for place in side if place in grounds]
    low_ground_shows = False
    if fenced and len(set(levels)) == 2:
        uphill = heights[pixels][depth + (5 if levels[1] > levels[0] else -5)]
        low_ground_shows = bool(np.median(uphill) < max(levels))
    return Edge(
        tuple(features + ([mark] if mark and mark not in features else [])),
        road,
        gap=fenced and road is not None,
        joined=(housed and bool(built.all(axis=0).sum() >= 2)) or "rowhouse_wall" in features,
        low_ground_shows=low_ground_shows,
    )


def _road(strip: _Codes) -> str | None:
    """Return the surface of the road that crosses the middle row of this strip, not one that only grazes an end."""
    depth = len(strip) // 2
    middle = strip[depth - 2 : depth + 3]
    paving = _is(middle, *codes.ROADS)
    if not paving.any() or (paving | _is(middle, "shellholes", "bridge")).sum(axis=1).min() < 2:
        return None
    return max(codes.ROADS, key=lambda surface: _is(middle, surface).sum())


def _forks(art: _Codes, edges: dict[Hexside, Edge]) -> Iterator[tuple[Hexside, str]]:
    """Yield both hexsides of each vertex through which a road leaves the hexside that it has run along."""
    for side, edge in edges.items():
        if edge.road and _is(art[_strip(side, 0)], *codes.ROADS).all():
            for corner in ends(side):
                (ahead,) = set(corner) - set(side)
                x, y = (np.multiply(vertex_point(corner), 3) + centre(ahead)) / 4 * _SCALE
                if 0 <= x < WIDTH and 0 <= y < HEIGHT and codes.KINDS[art[int(x), int(y)]].word in codes.ROADS:
                    yield from ((fork, edge.road) for place in side if (fork := hexside(place, ahead)) in edges)


def _clearance(art: _Codes, obstacle: _Floats, side: Hexside) -> int:
    if not len(obstacle):
        return FAR
    start, stop, _ = _frame(side)
    run = stop - start
    nearest = start + ((obstacle - start) @ run / (run @ run)).clip(0, 1)[:, None] * run
    gap = np.hypot(*(obstacle - nearest).T).min()
    if gap < 1:
        return 0
    xs, ys = _strip(side, 4)
    fence = _is(art[xs, ys], "wall", "hedge")
    if gap < 8 and fence.any(axis=0).mean() >= 0.4:
        offsets = obstacle[:, None] - (np.column_stack((xs[fence], ys[fence])) + 0.5)
        if abs(offsets).max(axis=2).min() <= 1:
            return 0
    return min(FAR, int(100 * (gap - 0.5) / _SIDE_PIXELS))
