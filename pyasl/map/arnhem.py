"""The north end of the Arnhem bridge, columns O to U and rows 13 to 23, as a sketch."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, reduce

from pyasl.map.features import Area, Bridge, Drawing, Fence, Hill, Road
from pyasl.map.lattice import Hex, hexside
from pyasl.map.model import Map
from pyasl.map.names import parse_hex

TITLE = "arnhem"
BLOCKHOUSE = Hex(17, 21)  # R21

_NORTH_WEST, _SOUTH_EAST = Hex(14, 13), Hex(20, 23)  # O13 and U23
_AREAS = (  # terrain, upper floors, and the hexes of each piece of it
    ("stone_building", 1, "O13, P16, Q17, Q18, T16, P17 P18, P19 Q19, P20 Q20, S19 S20 T20"),
    ("stone_building", 0, "S17, S18, T19"),
    ("wooden_building", 0, "P22, Q22, S22, S23, T22, U22"),
    ("orchard", 0, "O15 Q15 S15 T14 T17 T18 U14"),
    ("water", 0, "O23 P23 Q23 R23"),
)
_ROADS = (
    "R12 R13 R14, P12 P13 P14 P15, N14 O14 P13, N15 O16 P15 Q16 R15 S16 T15 U16 V15,"
    "N21 O21 P21 Q21 R21 S21 T21 U21 V21, O16 O17 O18 O19 O20 O21, N17 O18 P17, T15 U15,"
    "V14 U15 U16 U17 U18 U19 U20 U21"
)
_FENCES = {
    "cliff": "Q15 R15, S15 R15",
    "rowhouse_wall": "P19 Q19, P20 Q20, S19 S20",
    "wall": "P18 Q19, Q18 Q19, P19 P20, Q20 Q21, S17 S18, S18 S19, S19 T18, T18 T19, S20 S21, S21 T20, T20 T21,"
    "O17 P17, O19 P19, O20 P19, N12 O13, N13 O13, O12 O13, T12 T13, T12 U13, U17 V16",
    "hedge": "P14 Q14, P14 Q15, P15 Q15, Q15 Q16, P16 P17, S15 S16, S15 T15, T14 T15, S16 S17,"
    "T19 U19, T19 U20, U18 V17, U18 V18, U19 V18, U19 V19, U20 V19, U20 V20, U21 V20",
}


@cache
def arnhem() -> Map:
    """Return the map. Every hex beyond it is uncharted."""
    columns, rows = (range(first, last + 1) for first, last in zip(_NORTH_WEST, _SOUTH_EAST, strict=True))
    charted = frozenset(Hex(column, row) for column in columns for row in rows)
    blank = replace(Map.sketch(charted), title=TITLE, charted=charted, stray_trees=frozenset(_hexes("O21 Q21")))
    return reduce(Map.draw, _drawings(), blank)


def _drawings() -> Iterator[Drawing]:
    yield Hill(1, _hexes("Q13 Q14 Q15 R13 R14 S13 S14 S15"))
    yield Bridge(1, tuple(Hex(BLOCKHOUSE.column, row) for row in range(14, 24)))
    for terrain, floors, pieces in _AREAS:
        yield from (Area(terrain, _hexes(piece), floors) for piece in pieces.split(","))
    yield from (Road("paved", _hexes(chain)) for chain in _ROADS.split(","))
    for feature, pairs in _FENCES.items():
        yield Fence(feature, tuple(hexside(*_hexes(pair)) for pair in pairs.split(",")))


def _hexes(names: str) -> tuple[Hex, ...]:
    return tuple(filter(None, map(parse_hex, names.split())))
