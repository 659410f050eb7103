"""SVG elements, and where the lattice lies in a picture. One unit is one pixel of a VASL board."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from pyasl.base.errors import printable
from pyasl.map.board import PIXELS_ACROSS, PIXELS_DOWN
from pyasl.map.lattice import Hex, Hexside, Vertex, centre, ends, vertex_point

XY = complex  # x + yj, with y running down

SIDE = 2 * PIXELS_ACROSS
INK, PAPER = "#1d1d1b", "#ffffff"
# Blue and vermilion, from Okabe and Ito's palette, stay apart in every common kind of colour blindness.
TONES = {"yes": "#0065a3", "no": "#c44400", "open": "#4a4458"}
CORNERS = tuple(
    XY(x * PIXELS_ACROSS, y * PIXELS_DOWN) for x, y in ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
)
_WIDTHS = dict.fromkeys(" .,:;'!|-iIjl", 0.38) | dict.fromkeys("()ftr", 0.48) | dict.fromkeys("mwMW@%½", 1.06)
_NARROWEST = 0.68  # that letters can be squeezed, and still be read


class Box(NamedTuple):
    """A rectangle of a picture."""

    left: float
    top: float
    width: float
    height: float


def add(parent: Element, tag: str, text: str | None = None, /, **attributes: str | float) -> Element:
    """Return a new last child. An underscore in an attribute's name stands for a hyphen."""
    spelled = {
        name.replace("_", "-"): value if isinstance(value, str) else number(value) for name, value in attributes.items()
    }
    child = SubElement(parent, tag, spelled)
    child.text = text and printable(text)
    return child


def stroke(parent: Element, path: str, colour: str, width: float, **attributes: str | float) -> None:
    """Add a line along a path, unless that is empty."""
    if path:
        add(parent, "path", d=path, fill="none", stroke=colour, stroke_width=width, **attributes)


def label(
    parent: Element, at: XY, text: str, size: float, room: float = math.inf, /, **attributes: str | float
) -> None:
    """Add text centred on a point, made smaller if need be to fit the room."""
    size *= min(1, room / max(text_width(text, size), 1))
    add(parent, "text", text, x=at.real, y=at.imag + 0.35 * size, font_size=size, **attributes)


def lettering(parent: Element, at: XY, text: str, size: float, room: float, /, **attributes: str | float) -> float:
    """Add bold text centred on a point, narrowed and then made smaller to fit the room. Return its width."""
    wanted = max(text_width(text, size), 1)
    fit = min(1, room / wanted)
    narrow = max(fit, _NARROWEST)
    size *= fit / narrow
    transform = f"translate({pair(at + 0.35j * size)}) scale({narrow:.2f} 1)"
    add(parent, "text", text, x=0, y=0, transform=transform, font_size=size, font_weight="bold", **attributes)
    return wanted * fit


def pill(parent: Element, at: XY, text: str, colour: str, size: float = 8, solid: bool = True) -> None:
    """Add a short text on a rounded plate."""
    height = size * 1.45
    width = max(height, text_width(text, size) + size * 0.45)
    plate, ink = (colour, PAPER) if solid else (PAPER, colour)
    corner = at - XY(width, height) / 2
    shape = {"x": corner.real, "y": corner.imag, "width": width, "height": height, "rx": height / 2}
    add(parent, "rect", None, **shape, fill=plate, stroke=ink, stroke_width=0.8)
    label(parent, at, text, size, fill=ink, font_weight="bold")


def text_width(text: str, size: float) -> float:
    """Return about how wide a text is at most, in any common sans-serif face, bold."""
    return size * sum(
        _WIDTHS.get(each) or (1.06 if each > "\u2000" else 0.77 if each.isupper() else 0.69) for each in text
    )


def number(value: float) -> str:
    """Return a coordinate, to a hundredth."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def pair(point: XY) -> str:
    """Return a point as a path gives it."""
    return f"{number(point.real)} {number(point.imag)}"


def line(*points: XY) -> str:
    """Return the path through these points."""
    return "M" + "L".join(map(pair, points))


def polygon(points: Iterable[XY]) -> str:
    """Return the closed path through these points."""
    return line(*points) + "Z"


def hexagon(place: Hex, scale: float = 1) -> str:
    """Return the path round a hex, perhaps shrunk."""
    return f"M{pair(point(place))}{_outline(scale)}"


@lru_cache
def _outline(scale: float) -> str:
    moves = (pair((CORNERS[index] - CORNERS[index - 1]) * scale) for index in range(1, 6))
    return f"m{pair(CORNERS[0] * scale)}l{' '.join(moves)}z"


def point(place: Hex | Hexside | Vertex) -> XY:
    """Return where a centre dot, the middle of a hexside or a vertex is."""
    if isinstance(place, Hexside):
        return (point(place.first) + point(place.second)) / 2
    x, y = centre(place) if isinstance(place, Hex) else vertex_point(place)
    return XY(x * PIXELS_ACROSS, y * PIXELS_DOWN)


def along(side: Hexside) -> str:
    """Return the path along a hexside."""
    return line(*map(point, ends(side)))


def heading(start: XY, stop: XY) -> XY:
    """Return the direction from one point to another, one unit long. North, if they are the same."""
    return (stop - start) / abs(stop - start) if abs(stop - start) > 0.01 else -1j


def placed(at: XY, direction: XY = 1, scale: float = 1) -> str:
    """Return the transform that puts a drawing's origin at a point, with its x axis this way."""
    turn = math.degrees(math.atan2(direction.imag, direction.real))
    return f"translate({pair(at)})" + f" rotate({number(turn)})" * bool(turn) + f" scale({scale:.3g})" * (scale != 1)
