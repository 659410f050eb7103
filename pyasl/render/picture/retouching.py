"""Paint over a board's art where an overlay, a season or a special rule has changed it, keeping each outline."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from pyasl.map import codes, palette
from pyasl.map.board import Board
from pyasl.map.lattice import Hex, neighbors
from pyasl.map.layout import Placed
from pyasl.map.model import Map
from pyasl.map.shape import dot
from pyasl.map.survey import pixels_of
from pyasl.render.picture.art import frame_of
from pyasl.render.picture.depiction import Depiction
from pyasl.render.picture.key import Key
from pyasl.render.picture.svg import XY, add
from pyasl.render.picture.terrain import colour_of, draw_marks

_WORDS = np.array([kind.word for kind in codes.KINDS], object)
_NO_OUTLINE = ("open_ground", "orchard", *codes.RUBBLE)  # what takes their place fills the hex
_MARKS_APART, _NAME_WIDTH, _NAME_ABOVE = 20, 16, 20  # pixels


class _Paint(NamedTuple):
    paths: dict[str, str]  # by colour
    marks: dict[str, list[XY]]  # by terrain
    nameless: set[Hex]


def retouch(parent: Element, board: Map, each: Placed, shown: Depiction, hexes: Collection[Hex], key: Key) -> set[Hex]:
    """Paint what has changed in these hexes of one board, and return those whose printed name is painted over."""
    own = {each.local(place): place for place in hexes if each.local(place) in each.board.grounds}
    paint = _paint(each.board, tuple((local, tuple(_changes(board, shown, place))) for local, place in own.items()))
    if paint.paths:
        frame = frame_of(parent, each)
        for colour, path in paint.paths.items():
            add(frame, "path", d=path, fill=colour, shape_rendering="crispEdges")
        for word, spots in paint.marks.items():
            draw_marks(frame, word, spots, key)
    return {own[local] for local in paint.nameless}


@lru_cache(maxsize=12)  # the page draws the same boards at every click
def _paint(board: Board, changes: tuple[tuple[Hex, tuple[tuple[str, str], ...]], ...]) -> _Paint:
    """Return the paint for some of a board's own hexes, each with the kinds of artwork that count as others there."""
    size = board.shape.pixels
    art = np.frombuffer(board.codes, np.uint8).reshape(size)
    printed = np.frombuffer(board.printed or board.codes, np.uint8).reshape(size)
    heights = np.frombuffer(board.heights, np.int8).reshape(size)
    painted: defaultdict[str, NDArray[np.bool_]] = defaultdict(lambda: np.zeros(size, np.bool_))
    marked: defaultdict[str, NDArray[np.bool_]] = defaultdict(lambda: np.zeros(size, np.bool_))
    nameless = set()
    for place, recast in changes:
        xs, ys, _ = pixels_of(art, place)
        drawn = _WORDS[art[xs, ys]]
        words = drawn.copy()
        for old, new in recast:
            words[drawn == old] = new
        changed = words != _WORDS[printed[xs, ys]]
        x, y = dot(place)
        if changed[(abs(xs - x) < _NAME_WIDTH / 2) & (y - ys > _NAME_ABOVE)].sum() > _NAME_WIDTH * 3:
            nameless.add(place)
        for word in sorted(set(words[changed])):
            chosen = changed & (words == word)
            marked[word][xs[chosen], ys[chosen]] = True
            for level in np.unique(heights[xs[chosen], ys[chosen]]).tolist():
                part = chosen & (heights[xs, ys] == level)
                painted[colour_of(word) or palette.ground_colour(level)][xs[part], ys[part]] = True
    spots = {word: np.argwhere(mask[::_MARKS_APART, ::_MARKS_APART]) * _MARKS_APART for word, mask in marked.items()}
    return _Paint(
        {colour: "".join(_columns(mask)) for colour, mask in painted.items()},
        {word: [XY(x, y) for x, y in found.tolist()] for word, found in spots.items()},
        nameless,
    )


def _changes(board: Map, shown: Depiction, place: Hex) -> Iterator[tuple[str, str]]:
    """Yield each kind of artwork in a hex that counts as another, what spills in from its neighbours first."""
    own = board.ground(place).terrain
    for near in neighbors(place):
        yield from (pair for pair in shown.recast.get(near, {}).items() if pair[0] not in (*own, *_NO_OUTLINE))
    for old, new in shown.recast.get(place, {}).items():
        yield old, new
        if old in _NO_OUTLINE:
            yield "open_ground", new


def _columns(mask: NDArray[np.bool_]) -> Iterator[str]:
    """Yield a rectangle for each run of pixels down a column."""
    xs, ys = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    for x, top, bottom in zip(xs[::2].tolist(), ys[::2].tolist(), ys[1::2].tolist(), strict=True):
        yield f"M{x} {top}h1v{bottom - top}h-1z"
