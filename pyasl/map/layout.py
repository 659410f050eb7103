"""Boards butted together in rows, with the half hexes along their edges joined."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pyasl.map import archive
from pyasl.map.board import FAR, PIXELS_ACROSS, PIXELS_DOWN, Board, load
from pyasl.map.errors import BoardError, MapError
from pyasl.map.features import Edge, Ground
from pyasl.map.lattice import Hex, Hexside, centre, hex_at, hexside, sides
from pyasl.map.names import hex_name, parse_hex

MAX_BOARDS = 100

_ACROSS, _DOWN = 3 * (archive.COLUMNS - 1), 2 * archive.ROWS  # a board's size on the lattice


@dataclass(frozen=True)
class Placed:
    """A board in its place, with its top left corner at a point of the lattice."""

    name: str
    board: Board = field(compare=False, repr=False)
    left: int
    top: int
    turned: bool

    def local(self, place: Hex) -> Hex:
        """Return what this board calls a hex of the whole map."""
        x, y = centre(place)
        x, y = x - self.left, y - self.top
        return hex_at((_ACROSS - x, _DOWN - y) if self.turned else (x, y))

    def whole(self, local: Hex) -> Hex:
        """Return the hex of the whole map that is this hex of the board."""
        x, y = centre(local)
        x, y = (_ACROSS - x, _DOWN - y) if self.turned else (x, y)
        return hex_at((x + self.left, y + self.top))

    def local_side(self, side: Hexside) -> Hexside:
        """Return what this board calls a hexside of the whole map."""
        return hexside(self.local(side.first), self.local(side.second))


class Layout:
    """What is printed on the boards of a map."""

    def __init__(self, rows: Sequence[Sequence[str]], folders: Sequence[Path]) -> None:
        if not 0 < sum(map(len, rows)) <= MAX_BOARDS:
            raise BoardError(f"a map takes from 1 to {MAX_BOARDS} boards", "name only the boards that matter")
        self._slots = {
            (across, down): _place(typed, across, down, folders)
            for down, row in enumerate(rows)
            for across, typed in enumerate(row)
        }
        self.placed = tuple(self._slots.values())

    def boards_at(self, place: Hex) -> list[Placed]:
        """Return the boards that hold all or part of a hex."""
        x, y = centre(place)
        slots = sorted({(down // _DOWN, across // _ACROSS) for across in (x - 1, x) for down in (y - 1, y)})
        return [self._slots[across, down] for down, across in slots if (across, down) in self._slots]

    def hexes(self) -> list[Hex]:
        """Return every hex, in order."""
        return sorted({placed.whole(local) for placed in self.placed for local in placed.board.grounds})

    def find(self, text: str) -> Hex | None:
        """Return the hex with this name, with or without its board."""
        found: dict[Hex, str] = {}
        for placed in self.placed:
            for spelling in (text, text.lower().lstrip("0").removeprefix(placed.name.lower().lstrip("0") or "0")):
                if (local := parse_hex(spelling)) is not None and local in placed.board.grounds:
                    found[placed.whole(local)] = placed.name + hex_name(local)
        if len(found) > 1:
            names = list(dict.fromkeys(found.values()))
            hint = f"put the board first: {' or '.join(names[:4])}" if len(names) > 1 else "use each board only once"
            raise MapError(f"{text.upper()} is on more than one board", hint)
        return next(iter(found), None)

    def name(self, place: Hex) -> str:
        """Return the name of a hex, with its board if there are several."""
        placed = next(iter(self.boards_at(place)), None)
        if placed is None:
            return "offboard"
        return (placed.name if len(self.placed) > 1 else "") + hex_name(placed.local(place))

    def ground(self, place: Hex) -> Ground:
        """Return what is printed in a hex, on all of its parts."""
        parts = [placed.board.grounds[placed.local(place)] for placed in self.boards_at(place)]
        if len(parts) < 2:
            return parts[0] if parts else Ground()
        terrain = tuple(dict.fromkeys(word for part in parts for word in part.terrain if word != "open_ground"))
        return Ground(
            terrain or ("open_ground",),
            max((part.level for part in parts), key=abs),
            max(part.floors for part in parts),
            any(part.stairwell for part in parts),
        )

    def edge(self, side: Hexside) -> Edge:
        """Return what is printed on a hexside, on either board if it lies between two."""
        boards = dict.fromkeys(self.boards_at(side.first) + self.boards_at(side.second))
        parts = [edge for placed in boards if (edge := placed.board.edges.get(placed.local_side(side)))]
        return Edge(
            tuple(dict.fromkeys(feature for part in parts for feature in part.features)),
            next((part.road for part in parts if part.road), None),
            any(part.gap for part in parts),
            any(part.joined for part in parts),
            any(part.low_ground_shows for part in parts),
        )

    def clearance(self, place: Hex, side: Hexside) -> int:
        """Return the least gap between a hexside and the printed obstacle of this hex."""
        index = sides(place).index(side)
        gaps = (
            placed.board.clearances[placed.local(place)][(index + 3 * placed.turned) % 6]
            for placed in self.boards_at(place)
        )
        return min(gaps, default=FAR)

    def pixel(self, x: float, y: float) -> tuple[int, int] | None:
        """Return the terrain code and the ground's level at a point of the lattice, or None off the boards."""
        placed = self._slots.get((int(x // _ACROSS), int(y // _DOWN)))
        if placed is None:
            return None
        x, y = x - placed.left, y - placed.top
        if placed.turned:
            x, y = _ACROSS - x, _DOWN - y
        column, row = min(int(x * PIXELS_ACROSS), archive.WIDTH - 1), min(int(y * PIXELS_DOWN), archive.HEIGHT - 1)
        index = column * archive.HEIGHT + row
        return placed.board.codes[index], (placed.board.heights[index] ^ 0x80) - 0x80


def _place(typed: str, across: int, down: int, folders: Sequence[Path]) -> Placed:
    turned = len(typed) > 1 and typed[-1] in "rR"
    name = (typed[:-1] if turned else typed).lstrip("0") or "0"
    return Placed(name, load(archive.locate(name, folders)), across * _ACROSS, down * _DOWN, turned)
