"""The printed art of the player's own boards and overlays."""

import struct
import zlib
from base64 import b64encode
from xml.etree.ElementTree import Element

from pyasl.map import archive
from pyasl.map.board import PIXELS_ACROSS, PIXELS_DOWN
from pyasl.map.features import Overlay
from pyasl.map.layout import Placed
from pyasl.map.model import Map
from pyasl.render.picture.svg import SIDE, XY, Box, add, hexagon, number, placed, point

_WITH_MARGIN = 1.45  # of a hex


def draw_art(parent: Element, board: Map, view: Box) -> list[Placed]:
    """Draw each board that is in view and has a picture, and return those boards."""
    drawn = []
    for each in board.layout.placed if board.layout else ():
        left, right = (x * PIXELS_ACROSS for x in (each.box.left, each.box.right))
        top, bottom = (y * PIXELS_DOWN for y in (each.box.top, each.box.bottom))
        # One that only touches the view is wanted too, for the hexes that it shares with the next.
        gap = max(left - view.left - view.width, view.left - right, top - view.top - view.height, view.top - bottom)
        in_view = gap < SIDE
        if in_view and each.path and (image := archive.picture(each.path)):
            width, height = each.board.shape.pixels
            frame = frame_of(parent, each)
            add(frame, "image", width=width, height=height, preserveAspectRatio="none", href=_address(*image))
            for overlay in (change for change in each.changes if isinstance(change, Overlay)):
                _draw_overlay(add(parent, "g", clip_path=clip(parent, _box(each))), overlay)
            drawn.append(each)
    return drawn


def frame_of(parent: Element, each: Placed) -> Element:
    """Return a group for drawing on a board in its own pixels, however it is turned and cropped."""
    corner = XY(each.left * PIXELS_ACROSS, each.top * PIXELS_DOWN)
    transform = placed(corner + XY(*each.board.shape.pixels), -1) if each.turned else placed(corner)
    return add(add(parent, "g", clip_path=clip(parent, _box(each))), "g", transform=transform)


def _box(each: Placed) -> Box:
    left, top, right, bottom = each.box
    across, down = PIXELS_ACROSS, PIXELS_DOWN
    return Box(left * across, top * down, (right - left) * across, (bottom - top) * down)


def _draw_overlay(parent: Element, overlay: Overlay) -> None:
    """Draw those hexes of an overlay that are in play, with the margin round them."""
    assert overlay.sheet
    outline = "".join(hexagon(place, _WITH_MARGIN) for place in sorted(overlay.hexes))
    name = f"overlay_{zlib.crc32(outline.encode())}"
    add(add(parent, "clipPath", id=name), "path", d=outline)
    turn, (width, height) = -1 if overlay.turned else 1, struct.unpack_from("<2H", overlay.sheet.picture, 6)
    transform = placed(point(overlay.start) - turn * point(overlay.sheet.origin), turn)
    frame = add(add(parent, "g", clip_path=f"url(#{name})"), "g", transform=transform)
    add(frame, "image", width=width, height=height, href=_address("gif", overlay.sheet.picture))


def _address(kind: str, picture: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"


def clip(parent: Element, box: Box) -> str:
    """Define a rectangle to clip to, and return its address. Pictures on one page may share it."""
    name = "clip_" + "_".join(map(number, box))
    add(add(parent, "clipPath", id=name), "rect", x=box.left, y=box.top, width=box.width, height=box.height)
    return f"url(#{name})"
