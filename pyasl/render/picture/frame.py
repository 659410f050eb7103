"""What surrounds the map: the verdict above it, and the key and the units below."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from pyasl.render.picture.key import Key
from pyasl.render.picture.svg import XY, add, placed, text_width

_MARGIN, _MUTED = 14, "#55554f"
_MOST_UNITS, _MOST_LINES = 12, 6


def draw_caption(parent: Element, width: float, verdict: str, question: str, colour: str) -> float:
    """Draw a heading from the origin down, and return its height."""
    bottom = _paragraph(parent, verdict, 8, width, 17, fill=colour, font_weight="bold")
    return _paragraph(parent, question, bottom + 1, width, 13, fill=_MUTED) + 11


def draw_footer(parent: Element, width: float, key: Key, units: Sequence[str]) -> float:
    """Draw the key and the list of units from the origin down, and return their height."""
    x, y = _MARGIN, 19.0
    for meaning, sample in key.items():
        needed = 34 + text_width(meaning, 12)
        if x + needed > width - _MARGIN:
            x, y = _MARGIN, y + 24
        sample(add(parent, "g", transform=placed(XY(x + 14, y), scale=1.2)))
        add(parent, "text", meaning, x=x + 33, y=y + 4.2, font_size=12, text_anchor="start")
        x += round(needed) + 12
    bottom = y + 13 if key else 4
    if len(units) > _MOST_UNITS:
        units = [*units[: _MOST_UNITS - 1], f"and {len(units) - _MOST_UNITS + 1} more units"]
    for unit in units:
        bottom = _paragraph(parent, unit, bottom, width, 12, fill=_MUTED)
    return bottom + 9 if key or units else 0


def _paragraph(parent: Element, text: str, top: float, width: float, size: float, **attributes: str) -> float:
    lines = list(_wrapped(text, (width - 2 * _MARGIN) / size))
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = ["…"]
    for each in lines:
        top += size * 1.35
        add(parent, "text", each, x=_MARGIN, y=top - size * 0.2, font_size=size, text_anchor="start", **attributes)
    return top


def _wrapped(text: str, room: float) -> Iterator[str]:
    current, longest = "", int(room)
    for word in (each[at : at + longest] for each in text.split() for at in range(0, len(each), longest)):
        if current and text_width(f"{current} {word}", 1) > room:
            yield current
            current = ""
        current = f"{current} {word}".lstrip()
    if current:
        yield current
