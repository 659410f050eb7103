"""The key to a picture: a sample of each thing that was drawn."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from pyasl.render.picture.svg import add

Sample = Callable[[Element], object]  # draws round the origin, within 22 by 14
Key = dict[str, Sample]


def in_words(word: str) -> str:
    """Return one of the rules' words as a player writes it."""
    return word.replace("anti_tank", "A-T").replace("half_squad", "half-squad").replace("_", " ")


def swatch(parent: Element, fill: str, edge: str = "#8a8672") -> None:
    """Add a patch of colour the size of a sample."""
    add(parent, "rect", x=-11, y=-7, width=22, height=14, rx=2, fill=fill, stroke=edge, stroke_width=0.7)
