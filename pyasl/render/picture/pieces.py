"""Where a piece stands, which way it points, and what is printed on it, in figures and in words."""

from pyasl.game.printed import printed_facts
from pyasl.map.lattice import Hex, Hexside, Vertex, ends
from pyasl.map.model import Map
from pyasl.model.script import location_name
from pyasl.model.situation import Counter, Location, Piece, Unit
from pyasl.model.terms import Term, compound
from pyasl.model.vocabulary import VEHICLES
from pyasl.referee.face_down import FACE_DOWN
from pyasl.render.picture.key import in_words
from pyasl.render.picture.markers import markers, spelled
from pyasl.render.picture.svg import XY, heading, point

_BARRELS = {"short": "*", "long": "L", "very_long": "LL"}


def standing_point(piece: Piece) -> XY:
    """Return where a piece is drawn if it is alone."""
    if not isinstance(piece, Unit) or piece.bypassing is None:
        return point(piece.location.hex)
    lane = point(piece.bypassing) + heading(point(piece.bypassing), point(piece.location.hex)) * 2
    return lane + (point(piece.vertex) - point(piece.bypassing)) * 0.2 if piece.vertex else lane


def bypass_point(place: Hex, side: Hexside) -> XY:
    """Return a point just inside a hex, at the middle of one of its sides."""
    return point(side) + heading(point(side), point(place)) * 5


def floor_tag(board: Map, location: Location) -> str:
    """Return a word or two for a Location, or nothing if it is on the ground with no bridge above."""
    if location.part:
        return "roof" if location.part == "roof" else "inside"
    return f"L{location.level}" if location.level else "under" * bool(board.ground(location.hex).deck)


def describe(board: Map, piece: Piece) -> str:
    """Return a piece in words."""
    kind = question_mark(piece) or (piece.model if isinstance(piece, Unit) else None) or in_words(piece.kind)
    allotment = f"{piece.mp}MP" if isinstance(piece, Unit) and piece.mp else ""
    what = " ".join(filter(None, (in_words(piece.nation or "").title(), kind, strength(piece), allotment)))
    where = f"in {location_name(board, piece.location)}"
    if isinstance(piece, Counter):
        if piece.side:
            hexes = sorted(piece.side, key=lambda place: place != piece.location.hex)
            where = f"on {'-'.join(map(board.name, hexes))}"
        return f"{what} {where}"
    bearings = {"bypassing": piece.bypassing, "at": piece.vertex, "facing": piece.facing}
    for word, bearing in (bearings | {"turret facing": _turret_facing(piece)}).items():
        others = [place for place in bearing or () if place != piece.location.hex]
        names = map(board.name, others if "facing" in word else [piece.location.hex, *others])
        where += f" {word} {'-'.join(names)}" if bearing else ""
    notes = [*(spelled("weapons", each) for each in piece.carried), *(each.meaning for each in markers(piece))]
    return ", ".join([f"{piece.name}: " * bool(piece.name) + f"{what} {where}", *notes])


def question_mark(piece: Piece) -> str | None:
    """Return the words for a unit that is seen only as a "?"."""
    if FACE_DOWN in piece.states or (piece.kind.startswith("unknown_") and "concealed" in piece.states):
        return 'large "?"' if piece.kind == "unknown_vehicle" else '"?"'
    return None


def direction(piece: Piece) -> XY | None:
    """Return the way that a piece points, if it has one."""
    if isinstance(piece, Unit) and piece.bypassing:
        front = piece.vertex or piece.facing
        aligned = piece.kind in VEHICLES.values() and front in ends(piece.bypassing)
        return heading(point(piece.bypassing), point(front)) if front and aligned else None
    return heading(point(piece.location.hex), point(piece.facing)) if piece.facing else None


def turret_direction(piece: Piece) -> XY | None:
    """Return the way that a vehicle's turret points, if that is stated and is not the hull's."""
    facing = _turret_facing(piece)
    return heading(point(piece.location.hex), point(facing)) if facing else None


def _turret_facing(piece: Piece) -> Vertex | None:
    facing = dict(piece.details).get("turret_facing")
    return facing if isinstance(facing, Vertex) and facing != piece.facing else None


def strength(piece: Piece) -> str:
    """Return a counter's main figures, such as 4-6-7, 9-1 or 75L."""
    if isinstance(piece, Counter):
        return "-" * (piece.kind == "acquisition" and bool(piece.values)) + "+".join(map(str, piece.values))
    if len(piece.values) == 2:
        return f"{piece.values[0]}{'+' if piece.values[1] > 0 else '-'}{abs(piece.values[1])}"
    gun = f"{piece.gun.calibre}{_BARRELS.get(piece.gun.barrel, '')}" if piece.gun else ""
    return " ".join(filter(None, ("-".join(map(str, piece.values)), gun)))


def small_print(unit: Unit) -> dict[Term, Term]:
    """Return a unit's other figures, and its weapons': those that are stated, or else those of its counter."""
    facts = printed_facts(compound("unit", 0), unit)
    return {fact[2]: fact[3] for fact in facts if fact[0] in ("printed", "usually")} | dict(unit.details)
