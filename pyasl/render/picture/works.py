"""The counters that lie flat on the map, on a hexside or a bridge."""

from collections.abc import Sequence
from functools import partial
from xml.etree.ElementTree import Element

from pyasl.map.model import Map
from pyasl.model.situation import Counter
from pyasl.render.picture.depiction import Depiction
from pyasl.render.picture.key import Key, in_words
from pyasl.render.picture.pieces import floor_tag
from pyasl.render.picture.svg import INK, PAPER, add, along, heading, line, pill, placed, point, stroke
from pyasl.render.picture.terrain import draw_on_deck

_HAZARD = "#f0e442"


def draw_works(parent: Element, board: Map, counters: Sequence[Counter], shown: Depiction, key: Key) -> None:
    """Draw what lies flat on the map: rubble on a deck, roadblocks and their extensions, and trail breaks."""
    for deck, rubble in shown.deck_rubble.items():
        draw_on_deck(parent, board, deck.hex, rubble, key)
    for deck in shown.swept:
        draw_on_deck(parent, board, deck.hex, "cleared_rubble", key)
    for _, corner, place in shown.extensions:
        _extension(add(parent, "g", data_extension=board.name(place)), line(point(corner), point(place)))
    for counter in counters:
        if counter.side and counter.kind == "roadblock":
            middle, hidden = point(counter.side), counter in shown.hidden
            way = heading(point(counter.location.hex), middle)
            group = add(parent, "g", data_counter="roadblock")
            # An arrow lies in the counter's hex. On the north side there are two, to leave room for the hex's name.
            arrows = "M-9-17L-4-13.5L-9-10ZM-9 17L-4 13.5L-9 10Z" if way.imag < -0.9 else "M-10-5L-4 0L-10 5Z"
            add(group, "path", d=arrows, transform=placed(middle, way), stroke=PAPER, stroke_width=0.5)
            _roadblock(group, along(counter.side), hidden)
            key["hidden " * hidden + "roadblock"] = partial(_roadblock, path="M-8 0H8", hidden=hidden)
            if floor := floor_tag(board, counter.location):
                pill(group, middle, floor, INK, 5, solid=False)
        elif counter.side:
            _trail(add(parent, "g", data_counter=counter.kind), line(point(counter.location.hex), point(counter.side)))
            key[in_words(counter.kind)] = partial(_trail, path="M-10 0H10")
    if shown.extensions:
        key["extension"] = partial(_extension, path="M-10 0H10")


def _roadblock(parent: Element, path: str, hidden: bool) -> None:
    stroke(parent, path, PAPER, 8.5)
    stroke(parent, path, INK, 7)
    if hidden:
        stroke(parent, path, PAPER, 4.6)
        return
    stroke(parent, path, _HAZARD, 4.2, stroke_dasharray="4.17", stroke_linecap="butt")


def _extension(parent: Element, path: str) -> None:
    stroke(parent, path, INK, 4.2)
    stroke(parent, path, _HAZARD, 2.2, stroke_dasharray="0.1 3.7")


def _trail(parent: Element, path: str) -> None:
    stroke(parent, path, INK, 6, stroke_dasharray="1.5 2", stroke_linecap="butt")
    stroke(parent, path, PAPER, 2.5)
