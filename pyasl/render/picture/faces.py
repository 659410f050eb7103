"""One counter: its face, or the edge that shows from under others, with its weapons and markers beside it."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pyasl.map.model import Map
from pyasl.model.situation import Piece, Unit
from pyasl.model.terms import Term, compound
from pyasl.render.picture.colours import colour
from pyasl.render.picture.figures import draw_figure
from pyasl.render.picture.key import Key, in_words
from pyasl.render.picture.markers import CLASSES, Marker, markers, short, spelled
from pyasl.render.picture.pieces import direction, floor_tag, question_mark, small_print, strength
from pyasl.render.picture.svg import INK, PAPER, XY, add, lettering, placed, stroke, text_width

SIZE = 38  # of a counter's face
TAG_WIDTH = 22  # at most
_HALF = SIZE / 2
_EDGE, _THIN_EDGE, _TAG, _OVERLAP = 16, 9, 8, 0.5
_MOST_TAGS = 58  # the height into which a face's tags are fitted
_LONGEST_NAME = 12


class _Tag(NamedTuple):
    marker: Marker
    figures: str = ""  # a weapon's, as a second line


@dataclass(frozen=True)
class Face:
    """A piece as it is drawn. Its tags hang on the side that `hand` gives: 1 for the right, -1 for the left."""

    board: Map
    piece: Piece
    hidden: bool
    key: Key

    def draw(self, parent: Element, hand: int = 1) -> None:
        """Draw the whole counter round the origin."""
        piece = self.piece
        self._plate(parent, SIZE)
        lettering(parent, -13.6j, self._name, 7, SIZE - 4)
        if question_mark(piece):
            lettering(parent, 4j, "?", 30 if piece.kind == "unknown_vehicle" else 24, SIZE)
        else:
            fallen = XY(0.94, -0.34) if "broken" in piece.states else 1
            at, scale = (-1.5j, 1) if strength(piece) or self._allotment else (3j, 1.35)
            draw_figure(add(parent, "g", transform=placed(at, fallen, scale)), piece)
            self._figures(parent, 12j, 11.5)
            self._corners(parent)
        height = sum(_TAG * (2 if tag.figures else 1) for tag in self._tags)
        scale = min(1, _MOST_TAGS / max(height, 1))
        corner = XY(hand * (_HALF - _OVERLAP), -max(_HALF, height * scale / 2))
        self._hang(add(parent, "g", transform=placed(corner, scale=scale)), self._tags, hand)

    @property
    def edge_height(self) -> float:
        """The height that `draw_edge` takes."""
        return max(_EDGE if isinstance(self.piece, Unit) else _THIN_EDGE, _TAG * len(self._tags))

    def draw_edge(self, parent: Element, hand: int) -> None:
        """Draw as much as shows from under another counter, round the origin."""
        piece = self.piece
        self._plate(parent, self.edge_height)
        if not isinstance(piece, Unit):
            lettering(parent, 0, f"{self._name} {strength(piece)}".strip(), 6.5, SIZE - 3)
        elif strength(piece) or self._allotment:
            lettering(parent, -4.4j, self._name, 5.5, SIZE - 4)
            self._figures(parent, 2.8j, 9.5)
        else:
            lettering(parent, -4.4j, self._name, 5.5, SIZE - 4)
            lettering(parent, 2.8j, "?" if question_mark(piece) else in_words(piece.kind), 9, SIZE - 4)
        if isinstance(piece, Unit) and (way := direction(piece)):
            add(parent, "path", d="M-2-2L3 0L-2 2Z", transform=placed(XY(-15, -4), way))
        tags = add(parent, "g", transform=placed(XY(hand * (_HALF - _OVERLAP), -self.edge_height / 2)))
        self._hang(tags, [_Tag(tag.marker) for tag in self._tags], hand)

    @property
    def _name(self) -> str:
        if isinstance(self.piece, Unit):
            name = self.piece.name
        else:
            name = spelled("counters", self.piece.kind).removeprefix("unpossessed ")
            name = name[:1].upper() + name[1:]
        return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 5]}…{name[-4:]}"

    @property
    def _allotment(self) -> str:
        return str(self.piece.mp or "") if isinstance(self.piece, Unit) else ""

    @cached_property
    def _print(self) -> dict[Term, Term]:
        return small_print(self.piece) if isinstance(self.piece, Unit) else {}

    @cached_property
    def _tags(self) -> list[_Tag]:
        piece = self.piece
        floor = floor_tag(self.board, piece.location) if piece.kind != "blockhouse" else ""
        tags = [_Tag(Marker(floor, floor, INK, PAPER))] if floor else []
        # A "?" needs no second one, and the rules say whether what was placed hidden still is.
        idle = {"concealed" if question_mark(piece) else None, None if self.hidden else "hidden"}
        for marker in markers(piece):
            if marker.meaning not in idle:
                tags.append(_Tag(marker))
                if marker.text.lower() != marker.meaning.lower():
                    self.key[marker.meaning] = partial(_draw_sample, marker=marker)
        for number, weapon in enumerate(piece.weapons if isinstance(piece, Unit) else ()):
            if weapon:
                marker = Marker(short("weapons", weapon), weapon, colour(piece.nation))
                tags.append(_Tag(marker, self._weapon_figures(number)))
        return tags

    def _weapon_figures(self, number: int) -> str:
        calibre, firepower, reach = (
            self._print.get(compound("weapon", number, key)) for key in ("calibre", "firepower", "range")
        )
        return f"{calibre}mm" if calibre else f"{firepower}-{reach}" if firepower and reach else ""

    def _plate(self, parent: Element, height: float) -> None:
        fill = colour(self.piece.nation) if isinstance(self.piece, Unit) or self.piece.nation else PAPER
        _draw_plate(parent, height, fill, self.hidden)
        if "broken" in self.piece.states:  # struck through, and still in its nation's colour
            band = f"M{2 - _HALF} {height / 2 - 2}L{_HALF - 2} {2 - height / 2}"
            stroke(parent, band, "#e5484d", 3.5, stroke_opacity=0.7)
        if self.hidden:
            self.key["hidden"] = lambda sample: _draw_plate(add(sample, "g", transform="scale(.36)"), SIZE, PAPER, True)

    def _figures(self, parent: Element, at: XY, size: float) -> None:
        """Draw the main figures: a vehicle's MP in an oval, and a line under each that a counter underlines."""
        text, room = strength(self.piece), SIZE - 5
        if self._allotment:
            oval = at + (10.5 if text else 0)
            add(parent, "ellipse", cx=oval.real, cy=oval.imag, rx=6.8, ry=size * 0.44, fill=PAPER)
            lettering(parent, oval, self._allotment, size * 0.72, 11)
            at, room = at - 7, room - 13
        width = lettering(parent, at, text, size, room) if text else 0
        if text.count("-") == 2:
            for place, key in enumerate(("assault_fire", "spraying_fire", "underlined_morale"), -1):
                if self._print.get(key) == "yes":
                    stroke(parent, f"M{place * width * 0.36 - 2.4:.1f} {at.imag + size * 0.47:.1f}h4.8", INK, 0.7)

    def _corners(self, parent: Element) -> None:
        """Draw the small figures beside the silhouette: class and smoke exponent, or front and side armor."""
        armor, smoke = self._print.get("armor"), self._print.get("smoke")
        grade = next((word for word in CLASSES if word in self.piece.states), self._print.get("class"))
        small = {XY(15, -7.2): CLASSES.get(str(grade)), XY(-15, -6.5): smoke}
        if isinstance(armor, tuple):
            small = dict(zip((XY(13.8, -5.5), XY(13.8, 2)), map(str, armor), strict=False))
        for at, figure in small.items():
            if figure:
                lettering(parent, at, str(figure), 5.5, 7)

    def _hang(self, parent: Element, tags: list[_Tag], hand: int) -> None:
        top = 0
        for tag in tags:
            height = _TAG * (2 if tag.figures else 1)
            _draw_tag(parent, tag, XY(hand * _width(tag) / 2, top + height / 2), height)
            top += height


def _width(tag: _Tag) -> float:
    return min(max(text_width(tag.marker.text, 6), text_width(tag.figures, 6), 7) + 2, TAG_WIDTH)


def _draw_tag(parent: Element, tag: _Tag, at: XY, height: float) -> None:
    width, marker = _width(tag), tag.marker
    group = add(parent, "g", transform=placed(at), data_marker=marker.meaning)
    shape = {"x": -width / 2, "y": -height / 2, "width": width, "height": height, "rx": 1.5}
    add(group, "rect", None, **shape, fill=marker.fill, stroke=INK, stroke_width=0.6)
    lettering(group, -3.6j if tag.figures else 0, marker.text, 6.6, width - 1.5, fill=marker.ink)
    if tag.figures:
        lettering(group, 3.6j, tag.figures, 6.6, width - 1.5)


def _draw_sample(parent: Element, marker: Marker) -> None:
    _draw_tag(parent, _Tag(marker), 0, _TAG + 2)


def _draw_plate(parent: Element, height: float, fill: str, hidden: bool) -> None:
    shape = {"x": -_HALF, "y": -height / 2, "width": SIZE, "height": height, "rx": 2.5}
    add(
        parent,
        "rect",
        None,
        **shape,
        fill=fill,
        stroke=INK,
        stroke_width=1,
        stroke_dasharray="3 2" if hidden else "none",
    )
