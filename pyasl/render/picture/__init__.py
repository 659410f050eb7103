"""A situation, and a ruling on it, as SVG. What the picture says of the rules comes from the engine."""

from xml.etree.ElementTree import Element, tostring

from pyasl._ruling import Ruling
from pyasl.engine.depiction import depict
from pyasl.engine.illustration import Illustration, illustrate
from pyasl.engine.rulebase import rule_base
from pyasl.language.situation import Counter, Situation, Unit, hexes_of
from pyasl.map.lattice import Hex
from pyasl.map.model import Map
from pyasl.render.picture import counters, frame
from pyasl.render.picture.answers import Answer
from pyasl.render.picture.art import clip, draw_art
from pyasl.render.picture.key import Key
from pyasl.render.picture.svg import INK, PAPER, TONES, XY, Box, add, hexagon, label, number, placed, point
from pyasl.render.picture.terrain import draw_terrain
from pyasl.render.picture.view import action, window
from pyasl.render.text import tone

_WIDTH = 760  # on the screen, unless the map needs more
_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def picture(situation: Situation, ruling: Ruling | None = None, *, crop: bool = True, caption: bool = False) -> str:
    """Return the SVG of a situation, with a ruling's answer on it. `caption` puts the verdict above the map.

    Each hex is a group with `data-hex`, and with `data-cx` and `data-cy` in the units of the viewBox. Each unit is a
    group with `data-unit`.
    """
    asked = ruling._asked if ruling else None
    marks = illustrate(ruling, asked) if ruling and asked else Illustration()
    view, hexes = window(situation.map, (marks.hexes or action(situation)) if crop else ())
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "role": "img"})
    add(root, "title", ruling.verdict if ruling else "A map")
    backdrop = add(root, "rect", fill=PAPER)
    sheet = add(
        root, "g", font_family=_FONT, text_anchor="middle", fill=INK, stroke_linejoin="round", stroke_linecap="round"
    )
    key: Key = {}
    units = _draw_map(add(sheet, "g", clip_path=clip(root, view)), situation, ruling, marks, view, hexes, key)

    zoom = max(1.0, _WIDTH / view.width)
    lettering = max(1 / zoom, view.width / 1400)
    width, above = view.width / lettering, 0.0
    if ruling and caption:
        heading = add(sheet, "g")
        question = ruling.question + (f" ({ruling.case})" if ruling.case else "")
        above = lettering * frame.draw_caption(heading, width, ruling.verdict, question, TONES[tone(ruling)])
        heading.set("transform", placed(XY(view.left, view.top - above), scale=lettering))
    footer = add(sheet, "g", transform=placed(XY(view.left, view.top + view.height), scale=lettering))
    below = lettering * frame.draw_footer(
        footer, width, key, [counters.describe(situation.map, each) for each in units]
    )
    whole = Box(view.left, view.top - above, view.width, above + view.height + below)
    backdrop.attrib |= dict(zip(("x", "y", "width", "height"), map(number, whole), strict=True))
    root.set("viewBox", " ".join(map(number, whole)))
    root.attrib |= {"width": str(round(whole.width * zoom)), "height": str(round(whole.height * zoom))}
    return tostring(root, encoding="unicode")


def _draw_map(
    parent: Element,
    situation: Situation,
    ruling: Ruling | None,
    marks: Illustration,
    view: Box,
    hexes: list[Hex],
    key: Key,
) -> list[Unit]:
    """Draw everything on the map, and return the units that are in view."""
    board, within = situation.map, set(hexes)
    shown = depict(situation, ruling._asked.rules if ruling and ruling._asked else rule_base(), hexes)
    ground = add(parent, "g", pointer_events="none")
    art = draw_art(ground, board, view)
    printed = {place for place in hexes if board.layout and all(each in art for each in board.layout.boards_at(place))}
    draw_terrain(ground, board, shown, printed, key)
    grid = add(parent, "g")
    pieces = [*situation.counters, *situation.units, *filter(None, [marks.proposed])]
    pieces = [piece for piece in pieces if within.intersection(hexes_of(piece))]
    works, under = add(parent, "g", pointer_events="none"), add(parent, "g", pointer_events="none")
    counters.draw_works(works, [piece for piece in pieces if isinstance(piece, Counter)], shown, key)
    standing = counters.upright(pieces, shown)
    for piece, at, scale in counters.arrange(standing):
        group = counters.draw_piece(parent, board, piece, at, scale, key)
        if piece is marks.proposed:
            group.set("opacity", "0.75")
    occupied = {counters.standing_point(piece) for piece in standing}
    for place in hexes:
        _draw_hex(grid, board, place, place in printed)
    points = "MP" if marks.start and marks.start.mp is not None else "MF"
    Answer(under, add(parent, "g", pointer_events="none"), occupied, key).draw(marks, hexes, points)
    return [piece for piece in standing if isinstance(piece, Unit)]


def _draw_hex(parent: Element, board: Map, place: Hex, printed: bool) -> None:
    at, ground = point(place), board.ground(place)
    group = add(parent, "g", data_hex=board.name(place), data_cx=at.real, data_cy=at.imag)
    add(
        group,
        "path",
        d=hexagon(place),
        fill="none",
        pointer_events="all",
        stroke=INK,
        stroke_opacity=0.22,
        stroke_width=0.6,
    )
    add(group, "circle", cx=at.real, cy=at.imag, r=1.2, fill=INK, stroke=PAPER, stroke_width=0.6)
    halo = {"stroke": PAPER, "stroke_width": "1.8", "stroke_opacity": "0.75", "paint_order": "stroke"}
    label(group, at - 25.5j, board.name(place), 7.5, 34, fill="#3c3c38", **halo)
    notes = [f"hill {ground.level}"] * (ground.level > 0 and not printed)
    if ground.rubbled_from:
        notes.append(f"rubble L{ground.rubbled_from}")
    elif ground.floors:
        notes.append(f"to L{ground.floors}")
    elif ground.deck:
        notes.append(f"deck L{ground.deck}")
    if notes:
        label(group, at + 25.5j, ", ".join(notes), 6, 38, fill="#3c3c38", font_style="italic", **halo)
