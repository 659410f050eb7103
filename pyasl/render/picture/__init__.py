"""A situation, and a ruling on it, as SVG. What the picture says of the rules comes from a solve."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from pyasl.asp.rulebase import rule_base
from pyasl.map.features import Ground
from pyasl.map.lattice import Hex, sides
from pyasl.model.situation import Counter, Situation, Unit, hexes_of
from pyasl.model.vocabulary import CONDITIONS
from pyasl.referee.ruling import Asked, Ruling
from pyasl.render.layout import tone
from pyasl.render.picture import frame
from pyasl.render.picture.answers import Answer
from pyasl.render.picture.art import clip, draw_art
from pyasl.render.picture.depiction import depict
from pyasl.render.picture.illustration import Illustration, illustrate
from pyasl.render.picture.key import Key, in_words
from pyasl.render.picture.pieces import describe
from pyasl.render.picture.stacks import draw_stacks, upright
from pyasl.render.picture.svg import INK, PAPER, TONES, XY, Box, add, hexagon, label, number, placed, point, text_width
from pyasl.render.picture.terrain import draw_terrain, redrawn
from pyasl.render.picture.view import action, window
from pyasl.render.picture.works import draw_works

_WIDTH = 760  # on the screen, unless the map needs more
_NARROWEST, _WIDEST = 600, 1400  # the width to which the words round the map are set
_GRID = "grid"  # holds the place of the hexes until the rest has been written
_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def picture(situation: Situation, ruling: Ruling | None = None, *, crop: bool = True, caption: bool = False) -> str:
    """Return the SVG of a situation, with a ruling's answer on it. `caption` puts the verdict above the map.

    Each hex is a group with `data-hex`, and with `data-cx` and `data-cy` in the units of the viewBox. Each unit is a
    group with `data-unit`, within its stack's `data-stack`. The key is `data-footer`, which gives the map's height.
    """
    asked = ruling._asked if ruling else None
    marks = illustrate(ruling, asked) if ruling and asked else Illustration()
    view, hexes = window(situation.map, action(situation, marks.hexes) if crop else ())
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "role": "img"})
    add(root, "title", ruling.verdict if ruling else "A map")
    backdrop = add(root, "rect", fill=PAPER)
    sheet = add(
        root, "g", font_family=_FONT, text_anchor="middle", fill=INK, stroke_linejoin="round", stroke_linecap="round"
    )
    key: Key = {}
    units, grid = _draw_map(add(sheet, "g", clip_path=clip(root, view)), situation, ruling, marks, view, hexes, key)

    zoom = max(1.0, _WIDTH / view.width)
    lettering = view.width / min(max(view.width, _NARROWEST), _WIDEST)
    width, above = view.width / lettering, 0.0
    if ruling and caption:
        heading, lines = add(sheet, "g"), [ruling.question, *([f"Case: {ruling.case}"] if ruling.case else [])]
        above = lettering * frame.draw_caption(heading, width, ruling.verdict, lines, TONES[tone(ruling)])
        heading.set("transform", placed(XY(view.left, view.top - above), scale=lettering))
    footer = add(sheet, "g", transform=placed(XY(view.left, view.top + view.height), scale=lettering))
    footer.set("data-footer", number(view.height))
    units.sort(key=lambda unit: unit.location.hex not in marks.hexes)  # a long list is cut
    roster = [describe(situation.map, each) for each in units]
    below = lettering * frame.draw_footer(footer, width, key, list(_notes(situation, asked, marks)), roster)
    whole = Box(view.left, view.top - above, view.width, above + view.height + below)
    backdrop.attrib |= dict(zip(("x", "y", "width", "height"), map(number, whole), strict=True))
    root.set("viewBox", " ".join(map(number, whole)))
    root.attrib |= {"width": str(round(whole.width * zoom)), "height": str(round(whole.height * zoom))}
    return tostring(root, encoding="unicode").replace(f"<{_GRID} />", f"<g>{grid}</g>", 1)


def _notes(situation: Situation, asked: Asked | None, marks: Illustration) -> Iterator[str]:
    if asked and asked.acts:
        yield "The map is as it stood before this action."
    if marks.proposed:
        proposed = "; ".join(describe(situation.map, each) for each in marks.proposed)
        yield f"Proposed, and not on the map: {proposed}."
    if stated := sorted(situation.conditions.intersection(CONDITIONS.values())):
        yield f"Conditions: {', '.join(map(in_words, stated))}."


def _draw_map(
    parent: Element,
    situation: Situation,
    ruling: Ruling | None,
    marks: Illustration,
    view: Box,
    hexes: list[Hex],
    key: Key,
) -> tuple[list[Unit], str]:
    """Draw everything on the map but its grid. Return the units that are in view, and the grid as markup."""
    board, within = situation.map, set(hexes)
    added = [piece for piece in marks.proposed if isinstance(piece, Counter) and marks.tone != "no"]
    supposed = replace(situation, counters=(*situation.counters, *added))
    shown = depict(supposed, ruling._asked.rules if ruling and ruling._asked else rule_base(), tuple(hexes))
    ground = add(parent, "g", pointer_events="none")
    art = draw_art(ground, board, view)
    printed = {place for place in hexes if board.layout and all(each in art for each in board.layout.boards_at(place))}
    printed -= {place for place in printed if redrawn(board, place)}
    named = printed - board.overlaid
    for each in (each for each in art if shown.recast or each.changes):
        from pyasl.render.picture.retouching import retouch

        named -= retouch(ground, board, each, shown, sorted(printed), key)
    draw_terrain(ground, board, shown, printed, key)
    pieces = [*situation.counters, *situation.units, *marks.proposed]
    pieces = [piece for piece in pieces if within.intersection(hexes_of(piece))]
    works, under = add(parent, "g", pointer_events="none"), add(parent, "g", pointer_events="none")
    add(parent, _GRID)
    draw_works(works, board, [piece for piece in pieces if isinstance(piece, Counter)], shown, key)
    standing = upright(pieces, shown)
    occupied = draw_stacks(parent, board, standing, shown.hidden, marks.proposed, key)
    answer = Answer(under, add(parent, "g", pointer_events="none"), board, occupied, key)
    answer.draw(marks, hexes, "MP" if marks.start and marks.start.mp is not None else "MF")
    blocked = {piece.side for piece in pieces if isinstance(piece, Counter)}
    grid, boards = [], board.layout.placed if board.layout else ()
    relabelled = len(boards) > 1 or any(
        each.turned for each in boards
    )  # a printed name lacks its board, or is inverted
    for place in hexes:
        north, name_at = sides(place)[0], point(place) - 26.5j
        if answer.strikes(name_at):
            name_at += XY(-13, 9 if north in blocked else 1.5)
        elif north in blocked or board.edge(north).features:
            name_at += 2.5j
        ground_there = board.ground(place)
        notes = _hex_notes(ground_there, place in named)
        grid.append(_hex(place, board.name(place), place in named, relabelled, name_at, notes, ground_there.floors))
    return [piece for piece in standing if isinstance(piece, Unit) and piece.name], "".join(grid)


def _hex_notes(ground: Ground, printed: bool) -> tuple[str, ...]:
    notes = [f"level {ground.level}"] * (ground.level != 0 and not printed)
    if ground.rubbled_from:
        notes.append(f"rubble L{ground.rubbled_from}")
    elif ground.factory:
        notes.append("factory")
    elif ground.floors and not printed:
        notes.append(f"{ground.floors + 1} floors")
    return tuple(notes)


@lru_cache(maxsize=8192)
def _hex(
    place: Hex, name: str, printed: bool, relabelled: bool, name_at: XY, notes: tuple[str, ...], floors: int
) -> str:
    """Return a hex's outline and lettering. They are most of a map's markup, and seldom change between pictures."""
    at = point(place)
    group = add(Element("g"), "g", data_hex=name, data_cx=at.real, data_cy=at.imag)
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
    halo = {"stroke": PAPER, "stroke_width": "1.6", "stroke_opacity": "0.65", "paint_order": "stroke"}
    if not printed:
        add(group, "circle", cx=at.real, cy=at.imag, r=1.2, fill=INK, stroke=PAPER, stroke_width=0.6)
        label(group, name_at, name, 7, 34, fill="#3c3c38", **halo)
    elif relabelled:
        half = text_width(name, 7) / 2 + 1
        add(group, "rect", x=at.real - half, y=at.imag - 30.5, width=2 * half, height=10, rx=2, fill="#f1f2e6")
        label(group, at - 25.5j, name, 7, 34, fill="#3c3c38")
    for index, note in enumerate(reversed(notes)):
        label(group, at + (19.5j if floors else 25j) - 6.5j * index, note, 5.5, 34, fill="#3c3c38", **halo)
    return tostring(group, encoding="unicode")
