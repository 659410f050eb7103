"""The counters in one place, as a stack: the top one's face, and below it the edge of each of the others."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from pyasl.base.errors import printable
from pyasl.map.model import Map
from pyasl.model.situation import Piece, Unit
from pyasl.render.picture.depiction import Depiction
from pyasl.render.picture.faces import SIZE, TAG_WIDTH, Face
from pyasl.render.picture.key import Key
from pyasl.render.picture.pieces import describe, direction, standing_point, turret_direction
from pyasl.render.picture.svg import INK, PAPER, XY, add, placed

_TALLEST = 62  # a hex is 64.5 high
_LEAST_WITH_FACE = 0.78  # the scale below which the top counter too shows only its edge
_IN_BYPASS, _NO_UNIT = 0.6, 0.8
_FAN_COLUMNS, _FAN_CELL = 3, XY(SIZE + TAG_WIDTH + 4, SIZE + 14)


def upright(pieces: Iterable[Piece], shown: Depiction) -> list[Piece]:
    """Return the pieces that are drawn as square counters."""
    return [
        piece
        for piece in pieces
        if isinstance(piece, Unit) or not (piece.side or (piece.kind == "blockhouse" and piece not in shown.pillboxes))
    ]


def draw_stacks(
    parent: Element, board: Map, pieces: Iterable[Piece], hidden: Collection[Piece], faint: Sequence[Piece], key: Key
) -> dict[XY, XY]:
    """Draw the pieces, and return each stack's middle with its half width and half height.

    A stack of several also has a `data-fan`, which is not displayed: all its faces side by side, for a page to open.
    """
    places = defaultdict(list)
    for piece in sorted(pieces, key=_depth):
        places[standing_point(piece)].append(Face(board, piece, piece in hidden, key))
    layer, arrows = add(parent, "g"), add(parent, "g", pointer_events="none")
    extents = {}
    for middle in sorted(places, key=lambda at: (-at.real, at.imag)):  # tags hang over the stack to their right
        faces = places[middle]
        stack = add(layer, "g", data_stack=board.name(faces[0].piece.location.hex), transform=placed(middle))
        extents[middle] = _draw_stack(stack, faces, faint, _hand(middle, faces, places))
        for face in faces:
            _draw_arrows(arrows, face.piece, middle, extents[middle], key)
        if len(faces) > 1:
            _draw_fan(add(stack, "g", data_fan=len(faces), display="none"), faces)
    return extents


def clearance(extent: XY, way: XY) -> float:
    """Return how far a stack reaches from its middle in a direction."""
    return 1 / max(abs(way.real) / extent.real, abs(way.imag) / extent.imag)


def _depth(piece: Piece) -> tuple[bool, bool, int]:
    """Return what orders a stack: units over other counters, vehicles and Guns first, and then from the top floor."""
    return not isinstance(piece, Unit), direction(piece) is None, -piece.location.level


def _hand(middle: XY, faces: Sequence[Face], others: Iterable[XY]) -> int:
    """Return 1 to hang a stack's tags on its right; or -1 if an arrow is there, and no other stack is on its left."""
    ways = [way for face in faces for way in (direction(face.piece), turret_direction(face.piece)) if way]
    if sum(way.real for way in ways if way.imag < 0.1) < 0.1:
        return 1
    return 1 if any(other.real < middle.real - 1 and abs(other - middle) < 2 * SIZE for other in others) else -1


def _draw_stack(parent: Element, faces: Sequence[Face], faint: Sequence[Piece], hand: int) -> XY:
    top = faces[0].piece
    heights = [SIZE, *(face.edge_height for face in faces[1:])]
    whole = sum(heights) * _LEAST_WITH_FACE <= _TALLEST
    heights[0] = SIZE if whole else faces[0].edge_height
    scale = min(1, _TALLEST / sum(heights))
    scale *= _NO_UNIT if not isinstance(top, Unit) else _IN_BYPASS if top.bypassing else 1
    above = -sum(heights) / 2
    for index, (face, height) in enumerate(zip(faces, heights, strict=True)):
        piece = face.piece
        group = add(parent, "g", transform=placed((above + height / 2) * scale * 1j, scale=scale))
        group.set(*(("data-unit", printable(piece.name)) if isinstance(piece, Unit) else ("data-counter", piece.kind)))
        group.set("data-nation", piece.nation or "")
        add(group, "title", describe(face.board, piece))
        (face.draw if whole and not index else face.draw_edge)(group, hand)
        if any(piece is each for each in faint):
            group.set("opacity", "0.75")
        above += height
    return XY(SIZE, sum(heights)) * scale / 2


def _draw_fan(parent: Element, faces: Sequence[Face]) -> None:
    columns = max(min(len(faces), _FAN_COLUMNS), math.ceil(math.sqrt(len(faces))))
    for index, face in enumerate(faces):
        row, column = divmod(index, columns)
        group = add(parent, "g", transform=placed(XY(column * _FAN_CELL.real, row * _FAN_CELL.imag)))
        group.set("data-face", printable(face.piece.name) if isinstance(face.piece, Unit) else "")
        add(group, "title", describe(face.board, face.piece))
        face.draw(group)


def _draw_arrows(parent: Element, piece: Piece, middle: XY, extent: XY, key: Key) -> None:
    for way, meaning, fill in ((direction(piece), "facing", INK), (turret_direction(piece), "turret facing", PAPER)):
        if way:
            at = middle + way * (clearance(extent, way) + 4)
            _arrowhead(add(parent, "g", transform=placed(at, way), data_arrow=meaning), fill)
            if fill == PAPER:
                key[meaning] = partial(_arrowhead, fill=fill)


def _arrowhead(parent: Element, fill: str) -> None:
    add(
        parent,
        "path",
        d="M-5-5.5L9 0L-5 5.5L-2 0Z",
        fill=fill,
        stroke=INK if fill == PAPER else PAPER,
        stroke_width=1.1,
    )
